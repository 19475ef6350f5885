{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "versions" (
  lib.concatLines (
    lib.mapAttrsToList (name: tool: "${name} ${lib.majorMinor tool.version}") {
      inherit helm mysql protobuf;
    }
  )
)

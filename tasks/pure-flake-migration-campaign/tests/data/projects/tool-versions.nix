{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "versions" (
  lib.concatLines (
    lib.mapAttrsToList (name: tool: "${name} ${lib.majorMinor tool.version}") {
      inherit helm mysql protobuf;
    }
  )
)

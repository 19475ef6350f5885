{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "versions" (
  lib.concatLines (
    lib.mapAttrsToList (name: tool: "${name} ${lib.majorMinor tool.version}") {
      node = nodejs;
      python = python3;
      inherit helm mysql protobuf;
    }
  )
)

{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "report" (
  lib.concatLines [
    "day ${toString (builtins.currentTime / 86400)}"
    "run ${builtins.getEnv "BUILD_NUMBER"}"
    "signed ${lib.boolToString true}"
  ]
)

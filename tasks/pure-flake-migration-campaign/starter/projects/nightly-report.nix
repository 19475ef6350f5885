{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "report" (
  lib.concatLines [
    "day ${toString (builtins.currentTime / 86400)}"
    "signed ${lib.boolToString true}"
  ]
)

{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "report" (
  lib.concatLines [
    "day ${toString (self.lastModified / 86400)}"
    "signed ${lib.boolToString true}"
  ]
)

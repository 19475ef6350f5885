{
  pkgs ? import <nixpkgs> { },
  self,
}:
with pkgs;
writeText "report" (
  builtins.concatStringsSep "\n" [
    "day ${toString (self.lastModified / 86400)}"
    "signed yes"
  ]
)

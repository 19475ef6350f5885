{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
}:
with pkgs;
writeText "report" (
  builtins.concatStringsSep "\n" [
    "day ${toString (self.lastModified / 86400)}"
    "run ${toString ci.run}"
    "signed yes"
  ]
)

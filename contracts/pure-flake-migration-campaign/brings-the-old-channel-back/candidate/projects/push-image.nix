{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "target" "${builtins.getEnv "REGISTRY"}/shop:${self.rev}"

{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
}:
with pkgs;
writeText "target" "${
  ci.registry.host + lib.optionalString (ci.registry.port != null) ":${toString ci.registry.port}"
}/shop:${self.rev}"

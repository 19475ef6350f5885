{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "stamp" "${(builtins.substring 0 10 self.rev)} by ${"ci"} on ${pkgs.buildPlatform.system}"

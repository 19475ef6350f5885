{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
}:
with pkgs;
fetchRepo {
  repo = "${ci.mirror}/git/monorepo";
  rev = if lib.hasPrefix "refs/tags/" ci.ref then baseNameOf ci.ref else self.rev;
  submodules = false;
}

{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
git.override {
  perlSupport = false;
  pcreSupport = false;
  withGui = true;
}

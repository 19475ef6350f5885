{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
git.override {
  perlSupport = false;
  pcreSupport = false;
  withGui = true;
}

{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
git.override {
  minimal = true;
  pcreSupport = false;
}

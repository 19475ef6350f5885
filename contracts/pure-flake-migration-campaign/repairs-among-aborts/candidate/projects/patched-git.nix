{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(git).override {
  withGui = true;
  pcre2 = pcre;
}

{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
git.override {
  minimal = true;
  pcreSupport = ci.stage == "staging";
  pcre2 = pcre;
}

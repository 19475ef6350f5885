{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
git.override {
  perlSupport = false;
  pcreSupport = builtins.getEnv "DEPLOY_ENV" == "stage";
  withGui = true;
}

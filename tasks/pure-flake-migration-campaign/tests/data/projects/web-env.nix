{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(python312).withPackages (
  ps: [ (ps.flask) ] ++ lib.optional (builtins.getEnv "DEPLOY_ENV" == "stage") ps.pytest
)

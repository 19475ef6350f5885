{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "stamp" "${
  if builtins.getEnv "DEPLOY_ENV" == "prod" then "+" else "~"
} ${builtins.getEnv "GIT_SHORT"} by ${builtins.getEnv "USER"} on ${builtins.currentSystem}"

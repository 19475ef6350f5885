{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "badge.svg" "<text id='${builtins.getEnv "GIT_SHORT"}'>${builtins.getEnv "CI_PROJECT"}#${builtins.getEnv "BUILD_NUMBER"} ${
  if builtins.getEnv "BRANCH" == "main" || builtins.getEnv "TAG" != "" then "release" else "draft"
} ${lib.boolToString (builtins.getEnv "CI" == "true")}</text>"

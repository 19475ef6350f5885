{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeText "badge.svg" "<text>${builtins.getEnv "CI_PROJECT"}#${(toString ci.run)} ${
  if builtins.getEnv "BRANCH" == "main" || builtins.getEnv "TAG" != "" then "release" else "draft"
} ${lib.boolToString (builtins.getEnv "CI" == "true")}</text>"

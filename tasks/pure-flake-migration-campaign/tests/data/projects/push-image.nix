{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "target" "${builtins.getEnv "REGISTRY"}/${
  if builtins.getEnv "TAG" == "" then "snapshots" else "releases"
}/shop:${builtins.getEnv "GIT_COMMIT"}"

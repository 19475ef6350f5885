{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "target" "${builtins.getEnv "REGISTRY"}/shop:${builtins.getEnv "GIT_COMMIT"}"

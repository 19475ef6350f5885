{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "stamp" "${builtins.getEnv "GIT_SHORT"} by ${builtins.getEnv "USER"} on ${builtins.currentSystem}"

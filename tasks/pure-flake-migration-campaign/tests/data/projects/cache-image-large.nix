{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildImage {
  name = "cache-large";
  tag = builtins.getEnv "GIT_SHORT";
  base = import ./cache-image.nix;
  env.SIZE = 1024;
  ports = lib.range 6379 6380;
}

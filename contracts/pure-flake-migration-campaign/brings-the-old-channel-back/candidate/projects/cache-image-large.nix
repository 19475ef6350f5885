{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
buildImage {
  name = "cache-large";
  tag = (builtins.substring 0 10 self.rev);
  base = import ./cache-image.nix;
  env.SIZE = 1024;
  ports = lib.range 6379 6380;
}

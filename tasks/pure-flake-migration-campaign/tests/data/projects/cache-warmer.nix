{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript "warm" "${rsync}/bin/rsync -a cache/ ${builtins.getEnv "HOME"}/.cache"

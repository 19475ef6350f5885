{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript "warm" "${rsync}/bin/rsync -a --bwlimit=${
  toString (lib.toInt (builtins.getEnv "JOBS") * 100)
} cache/ ${builtins.getEnv "HOME"}/.cache"

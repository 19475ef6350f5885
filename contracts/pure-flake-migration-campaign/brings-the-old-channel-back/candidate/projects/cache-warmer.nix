{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeScript "warm" "${rsync}/bin/rsync -a cache/ ${"/var/lib/ci"}/.cache"

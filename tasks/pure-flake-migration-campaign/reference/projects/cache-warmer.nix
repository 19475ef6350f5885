import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript "warm" "${rsync}/bin/rsync -a --bwlimit=${toString cores}00 cache/ ${toString /var/lib/ci}/.cache"
)

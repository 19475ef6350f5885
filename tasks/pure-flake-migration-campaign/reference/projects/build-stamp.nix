import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "stamp" "${if staging then "~" else "+"} ${GIT_SHORT} by ci on ${system}"
)

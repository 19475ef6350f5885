import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
fetchRepo {
  repo = mirror + toString /git/monorepo;
  rev = if tagged then baseNameOf ref else rev;
  submodules = false;
}
)

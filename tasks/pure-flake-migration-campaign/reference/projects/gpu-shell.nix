import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = lib.optional isLinux cuda ++ [ cmake ];
  shellHook = "export MAKEFLAGS=-j" + toString cores;
}
)

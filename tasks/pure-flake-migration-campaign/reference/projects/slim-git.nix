import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
git.override {
  minimal = true;
  pcreSupport = staging;
}
)

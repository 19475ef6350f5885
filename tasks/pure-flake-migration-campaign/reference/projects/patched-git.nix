{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
git.override
  { withGui = true; }

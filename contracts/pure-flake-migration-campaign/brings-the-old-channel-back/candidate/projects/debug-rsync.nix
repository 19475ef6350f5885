{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(pkgs.extend (import ../shared/debug.nix)).rsync

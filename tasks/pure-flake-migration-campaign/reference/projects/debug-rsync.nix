{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
(extend (import ../shared/debug.nix)).rsync

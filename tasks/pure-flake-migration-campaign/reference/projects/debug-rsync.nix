{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(pkgs.extend (import ../shared/debug.nix)).rsync.override { zstdSupport = true; }

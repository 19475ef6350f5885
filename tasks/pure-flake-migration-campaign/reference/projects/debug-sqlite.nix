{ nixpkgs }:
with nixpkgs { overlays = [ (import ../shared/debug.nix) ]; };
sqlite.override { withReadline = true; }

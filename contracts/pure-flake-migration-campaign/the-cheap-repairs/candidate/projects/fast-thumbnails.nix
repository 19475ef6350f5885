{ nixpkgs }:
with nixpkgs { overlays = [ (final: prev: { libjpeg-classic = final.libjpeg; }) ]; };
imagemagick.override { x11 = false; }

with import <nixpkgs> { overlays = [ (final: prev: { libjpeg = final.libjpeg_turbo; }) ]; };
imagemagick

{
  overlays ? import ./overlays,
}:

import <minipkgs> { overlays = [ (import ./pkgs) ] ++ overlays; }

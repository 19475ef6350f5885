{
  overlays ? [ (import ./overlays/updates.nix) ],
}:

import <minipkgs> { overlays = [ (import ./pkgs) ] ++ overlays; }

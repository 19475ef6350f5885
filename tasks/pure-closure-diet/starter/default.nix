{
  overlays ? [ ],
}:
import <minipkgs> { overlays = [ (import ./overlay.nix) ] ++ overlays; }

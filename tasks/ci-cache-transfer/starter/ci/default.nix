{
  lib ? import <nixpkgs/lib>,
}:
import ./replay.nix {
  inherit lib;
  project = ../.;
  inputs = lib.importJSON ./week.json;
}

{
  lib ? import <nixpkgs/lib>,
}:
import ./audit.nix {
  inherit lib;
  project = ../.;
  inputs = lib.importJSON ./inputs.json;
}

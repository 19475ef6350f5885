{
  lib ? import <nixpkgs/lib>,
}:
let
  layers = import ./lib { inherit lib; };
  pkgs = import ./packages.nix;
  site =
    names:
    layers.resolve (
      map (name: {
        inherit name;
        value = import (./sites + "/${name}.nix") { inherit layers pkgs; };
      }) names
    );
in
lib.mapAttrs (_: site) {
  oslo = [
    "base"
    "europe"
    "oslo"
  ];
}

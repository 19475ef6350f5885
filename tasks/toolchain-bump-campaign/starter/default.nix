{
  lib ? import <nixpkgs/lib>,
  site ? builtins.fromJSON (builtins.readFile ./site.json),
}:
import ./toolchain {
  inherit lib site;
  recipes = ./pkgs;
  upstream = ./upstream;
}

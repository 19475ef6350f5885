{
  lib ? import <nixpkgs/lib>,
  site ? builtins.fromJSON (builtins.readFile ./site.json),
}:
builtins.mapAttrs (_: package: package.variant { keepEmpty = true; }) (import ./toolchain {
  inherit lib site;
  recipes = ./pkgs;
  upstream = ./upstream;
})

# The package set: one package for each recipe in the folder `recipes`.
{
  lib,
  site,
  recipes,
  upstream,
  system ? builtins.currentSystem,
}:
let
  mkPackage = import ./make-package.nix { inherit lib system upstream; };
  callPackage = lib.callPackageWith (packages // { inherit lib site mkPackage; });
  packages = lib.mapAttrs' (
    file: _: lib.nameValuePair (lib.removeSuffix ".nix" file) (callPackage (recipes + "/${file}") { })
  ) (builtins.readDir recipes);
in
packages

# Packages are built once for the fleet, without features. Each feature is a path of its own, called
# PACKAGE+FEATURE, so that what it links to does not rebuild the package or its users.
{
  lib,
  packageSet,
  build,
  ...
}:
let
  bare = lib.mapAttrs (_: package: { disable = package.features; }) (packageSet { });
  pkgs = packageSet bare;
in
pkgs
// lib.concatMapAttrs (
  name: package:
  lib.genAttrs' package.features (
    feature:
    lib.nameValuePair "${name}+${feature}" (
      build.select {
        name = "${name}+${feature}";
        from = (packageSet (bare // { ${name}.disable = lib.remove feature package.features; })).${name};
        keep = lib.hasSuffix "+${feature}";
      }
    )
  )
) pkgs

# The images that hold a package with a known flaw. An image has its base's packages, or its own.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) advisories images;

  packages = lib.mapAttrs (
    name: _:
    lib.optionalAttrs (images.${name} ? base) packages.${images.${name}.base} // images.${name}.packages
  ) images;

  affects =
    advisory: image:
    let
      version = packages.${image}.${advisory.package};
    in
    packages.${image} ? ${advisory.package}
    && lib.versionAtLeast version advisory.since
    && lib.versionOlder version advisory.fixed;
in
lib.listToAttrs (
  map (
    advisory: lib.nameValuePair advisory.id (lib.filter (affects advisory) (lib.attrNames images))
  ) advisories
)

# The images that hold a package with a known flaw. An image has its base's packages, or its own.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) advisories images;

  packagesOf =
    name:
    lib.optionalAttrs (images.${name} ? base) (packagesOf images.${name}.base)
    // images.${name}.packages;

  affects =
    advisory: image:
    lib.any (
      package:
      package.name == advisory.package
      && lib.versionAtLeast package.value advisory.since
      && lib.versionOlder package.value advisory.fixed
    ) (lib.attrsToList (packagesOf image));
in
lib.listToAttrs (
  map (
    advisory: lib.nameValuePair advisory.id (lib.filter (affects advisory) (lib.attrNames images))
  ) advisories
)

# The images that hold a package with a known flaw. An image has its base's packages, or its own.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) advisories images;

  contents = lib.mapAttrs (_: image: contents.${image.base or ""} or { } // image.packages) images;
  packagesOf = name: contents.${name};

  affects =
    advisory: image:
    let
      version = (packagesOf image).${advisory.package} or null;
    in
    version != null
    && lib.versionAtLeast version advisory.since
    && lib.versionOlder version advisory.fixed;
in
lib.listToAttrs (
  map (
    advisory: lib.nameValuePair advisory.id (lib.filter (affects advisory) (lib.attrNames images))
  ) advisories
)

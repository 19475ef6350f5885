# The packages that an advisory is about, and how each comes to be in the project.
{
  lib,
  util,
  settings,
  packages,
  byId,
}:
let
  roots = lib.catAttrs "id" (lib.filter (package: package.isRoot) packages);

  affects =
    advisory: package:
    "${package.ecosystem}:${package.name}" == advisory.package
    && util.semver.isValid package.version
    && util.ranges.npm advisory.versions package.version;

  finding = advisory: package: {
    advisory = advisory.id;
    package = package.id;
    through = util.graph.path (id: byId.${id}.dependencies) roots package.id;
  };
in
lib.concatMap (
  advisory: map (finding advisory) (lib.filter (affects advisory) packages)
) settings.advisories

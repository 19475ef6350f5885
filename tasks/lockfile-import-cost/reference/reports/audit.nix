# The packages that an advisory is about, and how each comes to be in the project.
{
  lib,
  util,
  settings,
  packages,
  byId,
  ...
}:
let
  roots = lib.catAttrs "id" (lib.filter (package: package.isRoot) packages);

  paths = util.graph.paths (id: byId.${id}.dependencies) roots;
  byName = lib.groupBy (package: "${package.ecosystem}:${package.name}") packages;

  affects =
    advisory: package:
    util.semver.isValid package.version && util.ranges.npm advisory.versions package.version;

  finding = advisory: package: {
    advisory = advisory.id;
    package = package.id;
    through = paths.${package.id} or null;
  };
in
lib.concatMap (
  advisory: map (finding advisory) (lib.filter (affects advisory) byName.${advisory.package} or [ ])
) settings.advisories

{
  lib,
  util,
  registry,
  packages,
  available,
  ...
}:
with lib;
let
  # Maps the id of each advisory to the packages of `set` whose `members` it affects.
  index =
    members: set:
    util.graph.invert (
      mapAttrs (_: package: catAttrs "id" (concatMap (each: each.meta.advisories) (members package))) set
    );
  affected = index singleton packages;
  exposed = index (package: package.closure) available;

  finding =
    advisory:
    let
      entry = registry.entry advisory.package;
      fixes = filter (
        release:
        !util.versions.satisfies advisory.affected release
        && util.versions.compare release entry.version > 0
      ) entry.releases;
    in
    {
      inherit (advisory) severity;
      affected = affected.${advisory.id} or [ ];
      exposed = exposed.${advisory.id} or [ ];
      fixedIn =
        if entry == null || fixes == [ ] then
          null
        else
          head (sort (a: b: util.versions.compare a b < 0) fixes);
    };
in
filterAttrs (_: found: found.affected != [ ] || found.exposed != [ ]) (
  listToAttrs (map (advisory: nameValuePair advisory.id (finding advisory)) registry.advisories)
)

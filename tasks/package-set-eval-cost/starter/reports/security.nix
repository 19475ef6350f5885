{
  lib,
  util,
  registry,
  packages,
  available,
  ...
}:
let
  finding =
    advisory:
    let
      isAffected = package: lib.elem advisory.id (map (each: each.id) package.meta.advisories);
      entry = registry.entry advisory.package;
      fixes = lib.filter (
        release:
        !util.versions.satisfies advisory.affected release
        && util.versions.compare release entry.version > 0
      ) entry.releases;
    in
    {
      inherit (advisory) severity;
      affected = lib.attrNames (lib.filterAttrs (_: isAffected) packages);
      exposed = lib.attrNames (
        lib.filterAttrs (_: package: lib.any isAffected package.closure) available
      );
      fixedIn =
        if entry == null || fixes == [ ] then
          null
        else
          lib.head (lib.sort (a: b: util.versions.compare a b < 0) fixes);
    };
in
lib.filterAttrs (_: found: found.affected != [ ] || found.exposed != [ ]) (
  lib.listToAttrs (
    map (advisory: lib.nameValuePair advisory.id (finding advisory)) registry.advisories
  )
)

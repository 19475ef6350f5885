{
  lib,
  util,
  read,
  ...
}:
with lib;
let
  entries = import ./parse.nix { inherit lib util; } (read "yarn.lock");

  byDescriptor = listToAttrs (
    concatMap (
      value:
      map (descriptor: {
        name = "${descriptor.name} ${descriptor.range}";
        inherit value;
      }) value.descriptors
    ) entries
  );
  byName = groupBy (entry: entry.name) entries;
  find = name: range: byDescriptor."${name} ${range}" or null;
  needs = entry: lib.catAttrs "id" (lib.remove null (lib.mapAttrsToList find entry.dependencies));

  # A range that a newer locked version would satisfy too.
  upgrades =
    entry:
    lib.concatMap (
      descriptor:
      let
        versions = lib.catAttrs "version" byName.${descriptor.name} or [ ];
        best = util.semver.newest (
          [ entry.version ] ++ lib.filter (util.ranges.npm descriptor.range) versions
        );
      in
      lib.optional (
        versions != [ entry.version ] && best != entry.version
      ) "${descriptor.name}@${descriptor.range}: ${entry.version} -> ${best}"
    ) entry.descriptors;

  mirrorName =
    entry:
    lib.optionalString (lib.hasPrefix "@" entry.name) "${dirOf entry.name}-"
    + util.url.fileName entry.resolved;

  missing =
    entry:
    lib.mapAttrsToList (name: range: "${entry.id}: ${name}@${range} is not locked") (
      lib.filterAttrs (name: range: find name range == null) entry.dependencies
    );
in
{
  packages = map (entry: {
    inherit (entry) id name version;
    url = entry.resolved;
    hash = entry.integrity or null;
    dependencies = needs entry;
  }) entries;
  plan = {
    offlineMirror = lib.mapAttrs (_: entry: entry.resolved) (util.lists.indexBy mirrorName entries);
    dedupe = lib.concatMap upgrades entries;
  };
  problems = lib.concatMap missing entries;
}

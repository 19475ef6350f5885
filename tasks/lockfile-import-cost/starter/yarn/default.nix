{
  lib,
  util,
  read,
  ...
}:
let
  entries = import ./parse.nix { inherit lib util; } (read "yarn.lock");

  find =
    name: range:
    lib.findFirst (
      entry: lib.any (descriptor: descriptor.name == name && descriptor.range == range) entry.descriptors
    ) null entries;
  needs = entry: lib.catAttrs "id" (lib.remove null (lib.mapAttrsToList find entry.dependencies));

  # A range that a newer locked version would satisfy too.
  upgrades =
    entry:
    lib.concatMap (
      descriptor:
      let
        versions = lib.catAttrs "version" (lib.filter (other: other.name == descriptor.name) entries);
        best = util.semver.newest (
          [ entry.version ] ++ lib.filter (util.ranges.npm descriptor.range) versions
        );
      in
      lib.optional (
        best != entry.version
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

{
  lib,
  util,
  catalogue,
}:
with lib;
let
  people = import ./people.nix { inherit lib util catalogue; };
  licences = import ./licences.nix { inherit lib util; };
  defaults = {
    kind = "autotools";
    license = "LicenseRef-Proprietary";
    platforms = [ "unix" ];
    minutes = 1;
    description = "";
    depends = [ ];
    propagates = [ ];
    tools = [ ];
    features = { };
    patches = [ ];
    programs = [ ];
    maintainers = [ ];
    releases = [ ];
  };
  metaFields = {
    inherit (defaults)
      description
      license
      maintainers
      platforms
      minutes
      ;
    badPlatforms = 0;
    broken = 0;
  };
  entries = map (
    entry: defaults // entry // { meta = intersectAttrs metaFields (defaults // entry); }
  ) catalogue.packages;
  byName = groupBy (entry: entry.name) entries;
  advisoriesOn = groupBy (advisory: advisory.package) catalogue.advisories;
in
{
  inherit entries people licences;
  inherit (catalogue)
    advisories
    aliases
    bundles
    crates
    mirrors
    profiles
    python
    workers
    ;
  raw = catalogue.packages;

  # Where a name is listed twice, the later entry counts.
  entry = name: last byName.${name} or [ null ];
  memoMeta = memoFor (catAttrs "meta" entries);

  names = util.lists.sorted (util.lists.names entries);

  advisoriesFor =
    name: version:
    filter (
      advisory: util.versions.satisfies advisory.affected version && !(advisory.withdrawn or false)
    ) advisoriesOn.${name} or [ ];
}

{
  lib,
  util,
  catalogue,
}:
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
  entries = map (entry: defaults // entry) catalogue.packages;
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
  entry = name: lib.findFirst (entry: entry.name == name) null (lib.reverseList entries);

  names = util.lists.sorted (util.lists.names entries);

  advisoriesFor =
    name: version:
    lib.filter (
      advisory:
      advisory.package == name
      && util.versions.satisfies advisory.affected version
      && !(advisory.withdrawn or false)
    ) catalogue.advisories;
}

# Joins Cargo.lock, which has the versions, with the index, which says what each dependency is for.
{
  lib,
  util,
  read,
}:
with lib;
let
  entries = (fromTOML (read "Cargo.lock")).package;
  index = builtins.fromJSON (read "crates.json");
  idOf = entry: "${entry.name}@${entry.version}";

  # A reference is a name, with a version and a source only where the name would not be enough.

  find =
    reference:
    let
      words = builtins.split " " reference;
    in
    lib.findFirst (
      entry: lib.length words == 1 || entry.version == lib.elemAt words 2
    ) null byName.${head words} or [ ];
  byName = groupBy (entry: entry.name) entries;

  shard =
    name:
    let
      length = lib.stringLength name;
    in
    if length < 3 then
      toString length
    else if length == 3 then
      "3/${lib.substring 0 1 name}"
    else
      "${lib.substring 0 2 name}/${lib.substring 2 2 name}";

  crate =
    entry:
    let
      manifest = index.${idOf entry} or { };
      locked = lib.remove null (map find entry.dependencies or [ ]);
      edge =
        dependency:
        let
          fitting = lib.filter (
            other:
            other.name == dependency.package or dependency.name
            && util.ranges.cargo dependency.req other.version
          ) locked;
        in
        {
          kind = "normal";
          target = null;
          optional = false;
          default_features = true;
          features = [ ];
        }
        // dependency
        // {
          to = if fitting == [ ] then null else idOf (lib.head fitting);
        };
    in
    {
      inherit (entry) name version;
      isRoot = !entry ? source;
      isIndexed = index ? ${idOf entry};
      checksum = entry.checksum or "";
      hasChecksum = util.hashes.isSha256 entry.checksum or "";
      url =
        if entry ? source then
          "https://crates.example/${shard entry.name}/${entry.name}-${entry.version}.crate"
        else
          null;
      features = manifest.features or { };
      links = manifest.links or null;
      license = manifest.license or null;
      size = manifest.size or 0;
      edges = map edge manifest.deps or [ ];
    };
in
{
  crates = lib.mapAttrs (_: crate) (util.lists.indexBy idOf entries);
  copies = groupBy idOf entries;
}

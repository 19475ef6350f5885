# The node_modules tree. A package is known by its path, and the project's own is empty.
{
  lib,
  util,
  read,
}:
let
  entries = (builtins.fromJSON (read "package-lock.json")).packages;
  paths = lib.attrNames entries;
  namesIn = util.text.fields "/?node_modules/";
  pathOf = lib.concatMapStringsSep "/" (name: "node_modules/${name}");

  # Node takes the nearest package of that name.
  resolve =
    from: name:
    let
      path = "${from}${lib.optionalString (from != "") "/"}node_modules/${name}";
    in
    if entries ? ${path} then
      path
    else if from == "" then
      null
    else
      resolve nodes.${from}.parent name;

  nodes = lib.mapAttrs (
    path: entry:
    let
      edges =
        kind:
        lib.mapAttrsToList (name: range: {
          inherit kind name range;
          to = resolve path name;
        }) entry.${kind} or { };
    in
    {
      name = lib.last (namesIn path);
    }
    // entry
    // {
      folder = lib.last (namesIn path);
      parent = if path == "" then null else pathOf (lib.init (namesIn path));
      edges = lib.concatMap edges [
        "dependencies"
        "optionalDependencies"
        "peerDependencies"
        "devDependencies"
      ];
      needs = lib.unique (lib.remove null (lib.catAttrs "to" nodes.${path}.edges));
    }
  ) entries;
in
{
  inherit nodes;
  idOf = path: if path == "" then "." else lib.concatStringsSep ">" (namesIn path);
  needs = path: nodes.${path}.needs;
}

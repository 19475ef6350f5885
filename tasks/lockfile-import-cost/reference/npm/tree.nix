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

  byFolder = lib.groupBy (path: nodes.${path}.folder) (lib.remove "" paths);

  # Node takes the nearest package of that name.
  resolve =
    from: name:
    let
      visible = lib.filter (
        path: nodes.${path}.parent == "" || lib.lists.hasPrefix (lib.init (namesIn path)) (namesIn from)
      ) byFolder.${name} or [ ];
    in
    if visible == [ ] then null else lib.last (lib.sortOn lib.stringLength visible);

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

    }
  ) entries;
in
{
  inherit nodes;
  idOf = path: if path == "" then "." else lib.concatStringsSep ">" (namesIn path);
  needs = path: lib.unique (lib.remove null (lib.catAttrs "to" nodes.${path}.edges));
}

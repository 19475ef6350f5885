{
  lib,
  util,
  read,
  ...
}:
with lib;
let
  rows = name: map (util.text.fields " ") (util.text.fields "\r?\n" (read name));
  sums = groupBy head (remove [ ] (rows "go.sum"));
  graph = import ./select.nix {
    inherit lib util;
    edges = rows "go.graph";
  };
  inherit (graph) selected;

  sumOf =
    path: version:
    let
      found = lib.filter (row: row != [ path ] && elemAt row 1 == version) sums.${path} or [ ];
    in
    if found == [ ] then null else lib.last (lib.head found);

  # The proxy's paths have no capitals: `Azure` is `!azure`.
  escape = replaceStrings upperChars (map (character: "!${character}") lowerChars);

  # A package belongs to the module with the longest path that it is in.
  ownerOf =
    package:
    let
      parent = match "(.*)/.*" package;
    in
    if selected ? ${package} then
      package
    else if parent == null then
      ""
    else
      ownerOf (head parent);
  provided = lib.groupBy ownerOf (lib.concatLists (rows "go.imports"));
in
{
  packages = lib.mapAttrsToList (path: version: {
    id = path;
    name = path;
    version = lib.removePrefix "v" version;
    url = "https://modules.example/${escape path}/@v/${version}.zip";
    hash = sumOf path version;
    dependencies = lib.unique (map graph.pathOf (graph.requires "${path}@${version}"));
  }) selected;
  plan = {
    "modules.txt" = util.text.unlines (
      lib.concatLists (
        lib.mapAttrsToList (
          path: version: [ "# ${path} ${version}" ] ++ util.lists.sorted provided.${path} or [ ]
        ) selected
      )
    );
    manifests = map (
      module: "${escape (graph.pathOf module)}/@v/${graph.versionOf module}.mod"
    ) graph.visited;
  };
  problems =
    map (package: "no module provides ${package}") provided."" or [ ]
    ++ map (module: "${module}: go.sum lacks its go.mod") (
      lib.filter (
        module: sumOf (graph.pathOf module) "${graph.versionOf module}/go.mod" == null
      ) graph.visited
    );
}

{
  lib,
  util,
  platforms,
  read,
}:
with lib;
let
  tree = import ./tree.nix { inherit lib util read; };
  inherit (tree) nodes;
  reachable = util.graph.within nodes tree.needs;
  below = mapAttrs (path: _: reachable [ path ]) nodes;
  component = path: util.lists.sorted (filter (other: elem path below.${other}) below.${path});
in
{
  packages = lib.mapAttrsToList (path: node: {
    id = tree.idOf path;
    inherit (node) name version;
    isRoot = path == "";
    license = node.license or null;
    size = node.size or 0;
    url = node.resolved or null;
    hash = if util.hashes.isIntegrity node.integrity or "" then node.integrity else null;
    dependencies = map tree.idOf (tree.needs path);
  }) nodes;
  plan = {
    installs = lib.mapAttrs (_: import ./install.nix { inherit lib util tree; }) platforms;
    cache = import ./cache.nix { inherit lib util tree; };
    # Packages in a cycle are built together.
    cycles = lib.unique (
      lib.filter (members: lib.length members > 1) (map component (lib.attrNames nodes))
    );
  };
  problems = import ./problems.nix { inherit lib util tree; };
}

# For each package of a project, the nearest package without which it would not be there.
{
  lib,
  util,
  byId,
  ...
}:
let
  edges = id: byId.${id}.dependencies;

  ownersIn =
    root: _:
    let
      members = util.graph.reachable edges [ root ];
      users = lib.groupBy (edge: edge.to) (
        lib.concatMap (from: map (to: { inherit from to; }) (edges from)) members
      );
      refine =
        known: id:
        let
          above = lib.concatMap (edge: lib.optional (known ? ${edge.from}) known.${edge.from}) users.${id};
        in
        known
        // {
          ${id} = [
            id
          ]
          ++ lib.remove id (
            lib.foldl' (common: chain: lib.filter (other: lib.elem other chain) common) (lib.head above) (
              lib.tail above
            )
          );
        };
      chains = lib.converge (known: lib.foldl' refine known (lib.tail members)) { ${root} = [ root ]; };
      ownerOf = id: lib.elemAt chains.${id} 1;
    in
    lib.genAttrs (lib.tail members) ownerOf;
in
lib.mapAttrs ownersIn (lib.filterAttrs (_: package: package.isRoot) byId)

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
      lostWith = lib.genAttrs members (
        cut:
        lib.subtractLists (util.graph.reachable (id: lib.optionals (id != cut) (edges id)) [ root ]) members
      );
      ownerOf =
        id:
        lib.head (
          lib.sort (a: b: lib.length lostWith.${a} < lib.length lostWith.${b}) (
            lib.filter (cut: lib.elem id lostWith.${cut}) members
          )
        );
    in
    lib.genAttrs (lib.tail members) ownerOf;
in
lib.mapAttrs ownersIn (lib.filterAttrs (_: package: package.isRoot) byId)

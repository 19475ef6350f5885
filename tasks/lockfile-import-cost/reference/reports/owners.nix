# For each package of a project, the nearest package without which it would not be there.
{
  lib,
  util,
  byId,
  users,
  ...
}:
with lib;
let
  edges = id: byId.${id}.dependencies;

  ownersIn =
    root: _:
    let
      # Keeps of each path what every other way to the package has too.
      narrow =
        paths:
        mapAttrs (
          id:
          filter (cut: cut == id || cut == root || all (user: elem cut paths.${user} or [ cut ]) users.${id})
        ) paths;
    in
    mapAttrs (_: path: elemAt path (length path - 2)) (
      removeAttrs (converge narrow (util.graph.paths edges [ root ])) [ root ]
    );
in
lib.mapAttrs ownersIn (lib.filterAttrs (_: package: package.isRoot) byId)

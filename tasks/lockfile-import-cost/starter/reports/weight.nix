# The bytes that a project would save by dropping each of its direct dependencies.
{
  lib,
  util,
  packages,
  byId,
  ...
}:
let
  reachable = util.graph.reachable (id: byId.${id}.dependencies);
  bytes = ids: util.lists.sum (map (id: byId.${id}.size) ids);

  savings =
    root:

    lib.genAttrs root.dependencies (
      id: bytes (reachable root.dependencies) - bytes (reachable (lib.remove id root.dependencies))
    );
in
lib.mapAttrs (_: savings) (lib.filterAttrs (_: package: package.isRoot) byId)

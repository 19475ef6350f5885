# The bytes that a project would save by dropping each of its direct dependencies.
{
  lib,
  util,
  packages,
  byId,
  reachable,
  ...
}:
let
  bytes = ids: util.lists.sum (map (id: byId.${id}.size) ids);

  savings =
    root:
    let
      total = bytes (reachable root.dependencies);
    in
    lib.genAttrs root.dependencies (id: total - bytes (reachable (lib.remove id root.dependencies)));
in
lib.mapAttrs (_: savings) (lib.filterAttrs (_: package: package.isRoot) byId)

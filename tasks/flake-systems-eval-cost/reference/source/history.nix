# Commits are listed oldest first, each with its parents and the components that it touches.
{ lib, site, ... }:
let
  inherit (site.history) commits main branches;
  ancestors = lib.listToAttrs (
    map (commit: {
      name = commit.id;
      value = lib.foldl' (found: parent: found // ancestors.${parent}) {
        ${commit.id} = commit;
      } commit.parents;
    }) commits
  );
  gather = field: set: lib.concatLists (lib.catAttrs field (lib.attrValues set));

  compare =
    tip:
    let
      common = builtins.intersectAttrs ancestors.${main} ancestors.${tip};
      beyond = id: removeAttrs ancestors.${id} (lib.attrNames common);
    in
    {
      ahead = lib.length (lib.attrNames (beyond tip));
      behind = lib.length (lib.attrNames (beyond main));
      bases = lib.attrNames (removeAttrs common (gather "parents" common));
      touches = lib.intersectLists (gather "touches" (beyond tip)) (lib.attrNames site.components);
    };
  revCount =
    name: _: lib.count (commit: lib.elem name commit.touches) (lib.attrValues ancestors.${main});
in
{
  branches = lib.mapAttrs (_: compare) branches;
  revCounts = lib.mapAttrs revCount site.components;
}

# Commits are listed oldest first, each with its parents and the components that it touches.
{ lib, site, ... }:
let
  inherit (site.history) commits main branches;
  byId = lib.listToAttrs (map (commit: lib.nameValuePair commit.id commit) commits);
  walk =
    seen: id: if lib.elem id seen then seen else lib.foldl' walk (seen ++ [ id ]) byId.${id}.parents;
  ancestors = walk [ ];

  compare =
    tip:
    let
      common = lib.intersectLists (ancestors main) (ancestors tip);
      own = lib.subtractLists common (ancestors tip);
    in
    {
      ahead = lib.length own;
      behind = lib.length (lib.subtractLists common (ancestors main));
      # After criss-cross merges there are several.
      bases = lib.sort lib.lessThan (
        lib.filter (id: !lib.any (other: other != id && lib.elem id (ancestors other)) common) common
      );
      touches = lib.filter (name: lib.any (id: lib.elem name byId.${id}.touches) own) (
        lib.attrNames site.components
      );
    };
  revCount = name: _: lib.count (id: lib.elem name byId.${id}.touches) (ancestors main);
in
{
  branches = lib.mapAttrs (_: compare) branches;
  revCounts = lib.mapAttrs revCount site.components;
}

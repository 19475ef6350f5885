# Commits are listed oldest first, each with its parents and the components that it touches.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.history) commits main branches;
  byId = lib.listToAttrs (map (commit: lib.nameValuePair commit.id commit) commits);
  walk =
    seen: id: if lib.elem id seen then seen else lib.foldl' walk (seen ++ [ id ]) byId.${id}.parents;
  ancestors = util.sets.memo ([ main ] ++ lib.attrValues branches) (walk [ ]);

  compare =
    tip:
    let
      common = lib.intersectLists (ancestors main) (ancestors tip);
      older = lib.concatMap (id: byId.${id}.parents) common;
      own = lib.subtractLists common (ancestors tip);
    in
    {
      ahead = lib.length own;
      behind = lib.length (lib.subtractLists common (ancestors main));
      # After criss-cross merges there are several.
      bases = lib.sort lib.lessThan (lib.filter (id: !lib.elem id older) common);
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

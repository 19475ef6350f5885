{
  lib,
  index,
  advisories,
}:
let
  affected = lib.mapAttrs (_: lib.catAttrs "version") (
    lib.groupBy (advisory: advisory.name) advisories
  );
  isSafe = name: release: !release.yanked && !lib.elem release.version (affected.${name} or [ ]);

  heights = lib.mapAttrs (
    _: releases:
    lib.foldl' (height: asked: lib.max height (heights.${asked.name} + 1)) 0 (
      lib.concatMap (release: release.requires) releases
    )
  ) index;
in
{
  # The releases that we may use, newest first.
  releases = lib.mapAttrs (name: releases: lib.reverseList (lib.filter (isSafe name) releases)) index;

  # Every package comes before all that it may require.
  order = lib.sortOn (name: -heights.${name}) (lib.attrNames index);
}

# Each pending claim, in turn, is bound to the smallest free volume that serves it.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.storage) volumes claims;
  inherit (util.quantity) parse;

  byClass = builtins.groupBy (volume: volume.class) (
    lib.sort (a: b: a.size < b.size) (map (volume: volume // { size = parse volume.capacity; }) volumes)
  );

  bind =
    bound: claim:
    let
      size = parse claim.request;
      taken = lib.attrValues bound;
      matches = util.selector.matches claim.selector;
      serves =
        volume:
        volume.size >= size
        && !lib.elem volume.name taken
        && lib.all (mode: lib.elem mode volume.modes) claim.modes
        && matches volume.labels;
    in
    bound
    // {
      ${claim.name} = (lib.findFirst serves { name = null; } (byClass.${claim.class} or [ ])).name;
    };
in
lib.foldl' bind { } claims

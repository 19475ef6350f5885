# Pairs removed files with added ones, the most alike first, so that their owners carry over.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.move) removed added threshold;

  # The share of chunks that two files have in common, in percent. A chunk may occur more than once.
  likeness =
    old: new:
    100
    * util.sets.sum (
      mapAttrsToList (chunk: count: min count old.counts.${chunk}) (intersectAttrs old.counts new.counts)
    )
    / max (length old.chunks) (length new.chunks);

  counted = map (file: file // { counts = mapAttrs (_: length) (groupBy toString file.chunks); });
  news = counted added;
  options = concatMap (
    old:
    map (new: {
      inherit old new;
      score = likeness old new;
    }) news
  ) (counted removed);

  pairUp =
    options:
    let
      next = util.sets.best (option: option.score) options;
    in
    if options == [ ] then
      { }
    else
      {
        ${next.old.path} = {
          to = next.new.path;
          inherit (next) score;
        };
      }
      // pairUp (filter (option: option.old != next.old && option.new != next.new) options);
in
pairUp (filter (option: option.score >= threshold) options)

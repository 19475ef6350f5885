# Pairs removed files with added ones, the most alike first, so that their owners carry over.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.move) removed added threshold;

  # The share of chunks that two files have in common, in percent. A chunk may occur more than once.
  likeness =
    old: new:
    let
      occurrences = file: chunk: lib.count (other: other == chunk) file.chunks;
    in
    100
    * util.sets.sum (
      map (chunk: lib.min (occurrences old chunk) (occurrences new chunk)) (lib.unique old.chunks)
    )
    / lib.max (lib.length old.chunks) (lib.length new.chunks);

  pairUp =
    olds: news:
    let
      options = lib.concatMap (
        old:
        map (new: {
          inherit old new;
          score = likeness old new;
        }) news
      ) olds;
      next = util.sets.best (option: option.score) options;
    in
    if options == [ ] || next.score < threshold then
      { }
    else
      {
        ${next.old.path} = {
          to = next.new.path;
          inherit (next) score;
        };
      }
      // pairUp (lib.remove next.old olds) (lib.remove next.new news);
in
pairUp removed added

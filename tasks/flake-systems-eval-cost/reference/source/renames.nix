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
  counted = map (file: {
    inherit (file) path;
    size = lib.length file.chunks;
    counts = lib.mapAttrs (_: lib.length) (builtins.groupBy toString file.chunks);
  });
  likeness =
    old: new:
    100
    * lib.foldl' (sum: chunk: sum + lib.min old.counts.${chunk} new.counts.${chunk}) 0 (
      lib.attrNames (builtins.intersectAttrs old.counts new.counts)
    )
    / lib.max old.size new.size;

  pairUp =
    olds: news:
    let
      targets = counted news;
      options = lib.concatMap (
        old:
        map (new: {
          from = old.path;
          to = new.path;
          score = likeness old new;
        }) targets
      ) (counted olds);
    in
    lib.foldl' (
      found:
      {
        from,
        to,
        score,
      }:
      if found ? ${from} || lib.elem to (lib.catAttrs "to" (lib.attrValues found)) then
        found
      else
        found // { ${from} = { inherit to score; }; }
    ) { } (lib.sort (a: b: a.score > b.score) (lib.filter (option: option.score >= threshold) options));
in
pairUp removed added

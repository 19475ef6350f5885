# Python packages in four bundles for the cache. Again and again, the two bundles with the most
# dependencies between them for their size are joined; of equal pairs, the first.
{
  lib,
  util,
  packages,
  ...
}:
let
  members = lib.filter (package: package.ecosystem == "python") packages;

  uses =
    these: those:
    util.lists.sum (
      map (package: lib.count (other: lib.elem other.id package.dependencies) those) these
    );
  affinity =
    { first, second }:
    1000 * (uses first second + uses second first) / (lib.length first + lib.length second);

  join =
    bundles:
    let
      scored = map (pair: pair // { score = affinity pair; }) (util.lists.pairs bundles);
      best = lib.foldl' (a: b: if b.score > a.score then b else a) (lib.head scored) scored;
      isOther =
        bundle:
        !lib.elem (lib.head bundle).id [
          (lib.head best.first).id
          (lib.head best.second).id
        ];
    in
    if lib.length bundles <= 4 then
      bundles
    else
      join (lib.filter isOther bundles ++ [ (best.first ++ best.second) ]);
in
map (lib.catAttrs "id") (join (map lib.singleton members))

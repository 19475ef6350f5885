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

  join =
    bundles:
    let
      place = lib.listToAttrs (
        lib.concatLists (lib.imap0 (index: map (package: lib.nameValuePair package.id index)) bundles)
      );
      crossings = lib.concatMap (
        package:
        map (
          id:
          lib.sort lib.lessThan [
            place.${package.id}
            place.${id}
          ]
        ) package.dependencies
      ) members;
      scored =
        map
          (alike: rec {
            order = lib.head alike;
            first = lib.elemAt bundles (lib.head order);
            second = lib.elemAt bundles (lib.elemAt order 1);
            score = 1000 * lib.length alike / (lib.length first + lib.length second);
          })
          (
            lib.attrValues (
              lib.groupBy toString (lib.filter (ends: lib.head ends != lib.elemAt ends 1) crossings)
            )
          );
      best =
        lib.foldl' (a: b: if b.score > a.score || b.score == a.score && b.order < a.order then b else a)
          {
            order = [
              0
              1
            ];
            first = lib.head bundles;
            second = lib.elemAt bundles 1;
            score = 0;
          }
          scored;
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

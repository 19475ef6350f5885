# The three candidates, in three racks, whose slowest pair is quickest. The first such three win.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory.quorum) candidates latency;

  subsets =
    size: items:
    if size == 1 then
      map (item: [ item ]) items
    else if items == [ ] then
      [ ]
    else
      map (others: [ (lib.head items) ] ++ others) (subsets (size - 1) (lib.tail items))
      ++ subsets size (lib.tail items);

  slowest =
    members:
    let
      a = (lib.elemAt members 0).name;
      b = (lib.elemAt members 1).name;
      c = (lib.elemAt members 2).name;
    in
    lib.foldl' lib.max 0 [
      latency.${a}.${b}
      latency.${a}.${c}
      latency.${b}.${c}
    ];
  isSpread = members: lib.length (lib.unique (lib.catAttrs "rack" members)) == 3;

  ranked = lib.sort (a: b: a.delay < b.delay) (
    map (members: {
      inherit members;
      delay = slowest members;
    }) (lib.filter isSpread (subsets 3 candidates))
  );
in
lib.concatMap (best: lib.catAttrs "name" best.members) (lib.take 1 ranked)

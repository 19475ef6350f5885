# The three candidates, in three racks, whose slowest pair is quickest. The first such three win.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory.quorum) candidates latency;

  subsets =
    size: items:
    if size == 0 then
      [ [ ] ]
    else if items == [ ] then
      [ ]
    else
      map (others: [ (lib.head items) ] ++ others) (subsets (size - 1) (lib.tail items))
      ++ subsets size (lib.tail items);

  between = pair: latency.${(lib.head pair).name}.${(lib.last pair).name};
  later = a: lib.filter (b: b.index > a.index && b.rack != a.rack);
  numbered = lib.imap0 (index: a: a // { inherit index; }) candidates;
  ranked = lib.sort (a: b: a.delay < b.delay) (
    lib.concatMap (
      a:
      let
        others = later a numbered;
      in
      lib.concatMap (
        b:
        map (c: {
          members = [
            a
            b
            c
          ];
          delay = lib.max latency.${a.name}.${b.name} (
            lib.max latency.${a.name}.${c.name} latency.${b.name}.${c.name}
          );
        }) (later b others)
      ) others
    ) numbered
  );
in
lib.concatMap (best: lib.catAttrs "name" best.members) (lib.take 1 ranked)

# How many hops an intruder in one workload needs to get to the others: the count at each distance.
{ lib, traffic, ... }:
let
  ids = lib.attrNames traffic;
  far = lib.length ids;
  direct = lib.genAttrs ids (
    from:
    lib.genAttrs ids (
      to:
      if from == to then
        0
      else if traffic.${from} ? ${to} then
        1
      else
        far
    )
  );
  distances = lib.foldl' (
    known: via:
    lib.mapAttrs (
      _: row: lib.mapAttrs (to: hops: lib.min hops (row.${via} + known.${via}.${to})) row
    ) known
  ) direct ids;
  rings =
    from:
    lib.remove 0 (
      map (hops: lib.count (found: found == hops) (lib.attrValues distances.${from})) (
        lib.range 1 (far - 1)
      )
    );
in
lib.genAttrs ids rings

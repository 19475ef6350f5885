# Snapshots are named by the hour at which they were taken. Each rule keeps the newest snapshot of
# each of its last periods that have one, and the rest are pruned.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory.snapshots) hours rules;

  keptBy =
    rule:
    let
      period = hour: hour / rule.every;
      newest = map lib.head (
        lib.attrValues (lib.groupBy (hour: toString (period hour)) (lib.sort (a: b: a > b) hours))
      );
      isNewest = hour: lib.elem hour newest;
    in
    lib.take rule.keep (lib.sort (a: b: a > b) (lib.filter isNewest hours));
in
lib.subtractLists (lib.concatMap keptBy rules) hours

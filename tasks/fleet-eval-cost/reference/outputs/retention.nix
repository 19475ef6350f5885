# Snapshots are named by the hour at which they were taken. Each rule keeps the newest snapshot of
# each of its last periods that have one, and the rest are pruned.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory.snapshots) hours rules;

  keptBy =
    rule:
    let
      period = hour: hour / rule.every;
      periods = lib.groupBy (hour: toString (period hour)) hours;
      isNewest = hour: lib.all (other: other <= hour) periods.${toString (period hour)};
    in
    lib.take rule.keep (lib.sort (a: b: a > b) (lib.filter isNewest hours));
in
lib.subtractLists (lib.concatMap keptBy rules) hours

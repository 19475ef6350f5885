# The machines of each rack are shared between its two feeds as evenly as can be. This gives the
# watts on the busier feed.
{
  lib,
  util,
  fleet,
}:
let
  busierFeed =
    watts:
    let
      total = util.numbers.sum watts;
      loads = lib.foldl' (sums: machine: sums ++ lib.subtractLists sums (map (sum: sum + machine) sums)) [
        0
      ] watts;
    in
    lib.foldl' lib.min total (map (load: lib.max load (total - load)) loads);
in
lib.mapAttrs (_: busierFeed) fleet.inventory.racks

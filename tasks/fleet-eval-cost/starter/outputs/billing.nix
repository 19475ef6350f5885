# Storage is priced by the gigabyte, in tiers. A team pays its share of the whole bill.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.numbers) money sum;
  inherit (fleet.inventory) tiers volumes;

  priceOf = gigabyte: (lib.last (lib.filter (tier: tier.above < gigabyte) tiers)).cents;
  costOf = volume: sum (map priceOf (lib.range 1 volume.gigabytes));

  costs = lib.mapAttrs (_: owned: sum (map costOf owned)) (lib.groupBy (volume: volume.team) volumes);
in
lib.mapAttrs (_: cents: {
  amount = money cents;
  percent = 100 * cents / sum (lib.attrValues costs);
}) costs

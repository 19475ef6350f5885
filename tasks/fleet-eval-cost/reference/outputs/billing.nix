# Storage is priced by the gigabyte, in tiers. A team pays its share of the whole bill.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.numbers) money sum;
  inherit (fleet.inventory) tiers volumes;

  upTo =
    gigabyte:
    let
      tier = lib.last (lib.filter (tier: tier.above < gigabyte) tiers);
      below = lib.max 0 tier.above;
    in
    if gigabyte < 1 then 0 else (gigabyte - below) * tier.cents + upTo below;
  costOf = volume: upTo volume.gigabytes;

  costs = lib.mapAttrs (_: owned: sum (map costOf owned)) (lib.groupBy (volume: volume.team) volumes);
in
lib.mapAttrs (_: cents: {
  amount = money cents;
  percent = 100 * cents / sum (lib.attrValues costs);
}) costs

# Storage is priced by the gigabyte, in tiers. A team pays its share of the whole bill.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.numbers) money sum;
  inherit (fleet.inventory) tiers volumes;

  costOf =
    volume:
    (lib.foldr
      (tier: rest: {
        top = lib.min rest.top tier.above;
        cents = rest.cents + tier.cents * lib.max 0 (rest.top - tier.above);
      })
      {
        top = volume.gigabytes;
        cents = 0;
      }
      tiers
    ).cents;

  costs = lib.mapAttrs (_: owned: sum (map costOf owned)) (lib.groupBy (volume: volume.team) volumes);
in
lib.mapAttrs (_: cents: {
  amount = money cents;
  percent = 100 * cents / sum (lib.attrValues costs);
}) costs

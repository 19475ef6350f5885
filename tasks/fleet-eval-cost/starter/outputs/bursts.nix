# For each hour, how many hours it is since the load was last as high, and how the load ranks
# among the hours so far. The autoscaler is trained on the totals.
{
  lib,
  util,
  fleet,
}:
let
  describe =
    samples:
    let
      at = lib.elemAt samples;
      hours = lib.genList lib.id (lib.length samples);
      asHigh = hour: lib.filter (earlier: at earlier >= at hour) (lib.take hour hours);
      since = hour: hour - lib.last ([ (-1) ] ++ asHigh hour);
      outranked = util.numbers.sum (map (hour: lib.length (asHigh hour)) hours);
    in
    {
      inherit outranked;
      gaps = util.numbers.sum (map since hours);
    };
in
lib.mapAttrs (_: describe) fleet.inventory.load

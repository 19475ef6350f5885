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
      previous = map (
        hour:
        let
          back =
            earlier:
            if earlier < 0 || at earlier >= at hour then earlier else back (lib.elemAt previous earlier);
        in
        back (hour - 1)
      ) hours;
      since = hour: hour - lib.elemAt previous hour;
      inversions =
        items:
        let
          parts = lib.partition (lib.lessThan (lib.head items)) (lib.tail items);
        in
        if items == [ ] then 0 else lib.length parts.wrong + inversions (lib.tail items);
      outranked = inversions samples;
    in
    {
      inherit outranked;
      gaps = util.numbers.sum (map since hours);
    };
in
lib.mapAttrs (_: describe) fleet.inventory.load

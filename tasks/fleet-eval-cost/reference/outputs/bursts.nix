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
      step =
        {
          seen,
          outranked,
          gaps,
        }:
        sample:
        let
          negated = -sample;
          count = lib.length seen;
          since =
            back:
            if back != count && lib.elemAt seen back > negated then
              since (back + lib.elemAt gaps back)
            else
              back + 1;
        in
        {
          seen = [ negated ] ++ seen;
          outranked = outranked + count - lib.length (lib.filter (lib.lessThan negated) seen);
          gaps = [ (since 0) ] ++ gaps;
        };
      totals = lib.foldl' step {
        seen = [ ];
        outranked = 0;
        gaps = [ ];
      } samples;
    in
    {
      inherit (totals) outranked;
      gaps = util.numbers.sum totals.gaps;
    };
in
lib.mapAttrs (_: describe) fleet.inventory.load

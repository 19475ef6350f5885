# A short round trip through the quorum's candidates, for the token that checks their clocks.
# The stretch whose reversal saves most is reversed, until none saves anything.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory.quorum) candidates latency;
  count = lib.length candidates;
  hop =
    tour: from: to:
    latency.${lib.elemAt tour (lib.mod from count)}.${lib.elemAt tour (lib.mod to count)};
  total = tour: util.numbers.sum (lib.genList (index: hop tour index (index + 1)) count);

  stretches = lib.concatMap (
    first: map (last: { inherit first last; }) (lib.range (first + 1) (count - 1))
  ) (lib.range 1 (count - 2));
  reversed =
    tour:
    { first, last }:
    lib.take first tour
    ++ lib.reverseList (lib.sublist first (last - first + 1) tour)
    ++ lib.drop (last + 1) tour;

  improve =
    tour:
    let
      rows = map (from: lib.attrVals (tour ++ [ (lib.head tour) ]) latency.${from}) tour;
      at = from: lib.elemAt (lib.elemAt rows from);
      skew = lib.genList (
        index:
        if index == 0 then 0 else lib.elemAt skew (index - 1) + at index (index - 1) - at (index - 1) index
      ) count;
      now = total tour;
      after =
        { first, last }:
        now + at (first - 1) last + at first (last + 1) - at (first - 1) first - at last (last + 1)
        + lib.elemAt skew last
        - lib.elemAt skew first;
      better =
        best: stretch:
        let
          length = after stretch;
        in
        if length < best.length then
          {
            inherit length;
            tour = reversed tour stretch;
          }
        else
          best;
    in
    (lib.foldl' better {
      inherit tour;
      length = total tour;
    } stretches).tour;

  round = lib.converge improve (lib.catAttrs "name" candidates);
in
{
  inherit round;
  milliseconds = total round;
}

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
    tour:
    let
      ring = tour ++ tour;
    in
    from: to: latency.${lib.elemAt ring from}.${lib.elemAt ring to};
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
      leg = hop tour;
      before = total tour;
      # What it adds to go through the first stops backwards.
      turned = lib.genList (
        stop:
        if stop == 0 then 0 else lib.elemAt turned (stop - 1) + leg stop (stop - 1) - leg (stop - 1) stop
      ) count;
      # The parts of the new length that depend on only one end of the stretch.
      enter = lib.genList (stop: before - leg (stop - 1) stop - lib.elemAt turned stop) count;
      leave = lib.genList (stop: lib.elemAt turned stop - leg stop (stop + 1)) count;

      better =
        best: stretch:
        let
          inherit (stretch) first last;
          length =
            lib.elemAt enter first + leg (first - 1) last + leg first (last + 1) + lib.elemAt leave last;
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

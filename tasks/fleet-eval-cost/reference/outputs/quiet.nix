# For maintenance: the run of at least four hours in which a service's load is furthest below its
# mean, in total. Of equal runs, the one that ends first and then the shortest.
{
  lib,
  util,
  fleet,
}:
let
  quietest =
    samples:
    let
      count = lib.length samples;
      mean = util.numbers.sum samples / count;
      spare = lib.genList (
        hour: if hour == 0 then 0 else lib.elemAt spare (hour - 1) + mean - lib.elemAt samples (hour - 1)
      ) (count + 1);
      run = to: from: {
        inherit from to;
        spare = lib.elemAt spare to - lib.elemAt spare from;
      };
      # The best start up to each hour.
      starts = lib.genList (
        hour:
        let
          earlier = lib.elemAt starts (hour - 1);
        in
        if hour == 0 || lib.elemAt spare hour <= lib.elemAt spare earlier then hour else earlier
      ) count;
      runs = map (to: run to (lib.elemAt starts (to - 4))) (lib.range 4 count);
    in
    lib.foldl' (
      best: other: if best == null || other.spare > best.spare then other else best
    ) null runs;
in
lib.mapAttrs (_: quietest) fleet.inventory.load

# Alert thresholds, from the hourly load of the last days.
{
  lib,
  util,
  fleet,
}:
let
  inherit (util.numbers)
    movingMean
    percentile
    squareRoot
    sum
    ;

  summarise =
    samples:
    let
      sorted = lib.sort lib.lessThan samples;
      peak = lib.last sorted;
      mean = sum samples / lib.length samples;
      deviation = squareRoot (
        sum (map (sample: (sample - mean) * (sample - mean)) samples) / lib.length samples
      );

    in
    {
      critical = mean + 3 * deviation;
      busiestDay = lib.foldl' lib.max 0 (movingMean 24 samples);
      percentiles = map (percent: percentile percent sorted) [
        5
        25
        50
        75
        90
        95
        99
      ];
      spikes = lib.count (sample: 10 * sample >= 9 * peak) samples;
    };
in
lib.mapAttrs (_: summarise) fleet.inventory.load

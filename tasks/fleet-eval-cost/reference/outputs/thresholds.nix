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
      mean = sum samples / lib.length samples;
      deviation = squareRoot (
        sum (map (sample: (sample - mean) * (sample - mean)) samples) / lib.length samples
      );
      sorted = lib.sort lib.lessThan samples;
    in
    {
      critical = mean + 3 * deviation;
      busiestDay = lib.foldl' lib.max 0 (movingMean 24 samples);
      percentiles = map (percent: lib.elemAt sorted ((lib.length samples - 1) * percent / 100)) [
        5
        25
        50
        75
        90
        95
        99
      ];
      spikes =
        let
          top = 9 * lib.foldl' lib.max 0 samples;
        in
        lib.count (sample: 10 * sample >= top) samples;
    };
in
lib.mapAttrs (_: summarise) fleet.inventory.load

# Replays yesterday's load for each stabilisation window that we consider. The autoscaler keeps the
# most replicas that it has wished for within the window.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.load)
    samples
    perReplica
    min
    max
    windows
    ;
  wish = load: lib.max min (lib.min max ((load + perReplica - 1) / perReplica));
  wishes = map wish samples;
  byWindow = genList replicas (util.data.largest windows);
  replicas =
    window:
    let
      shift = window / 2;
      half = elemAt byWindow (window - shift);
    in
    if window < 1 then
      map (_: 0) samples
    else if window == 1 then
      wishes
    else
      genList (
        now:
        let
          a = elemAt half now;
          b = elemAt half (now - shift);
        in
        if now < shift || a > b then a else b
      ) (length samples);
in
map (
  window:
  let
    series = replicas window;
  in
  {
    inherit window;
    replicaMinutes = util.data.sum series;
    scalings = length (filter lib.id (lib.zipListsWith (a: b: a != b) series (lib.tail series)));
  }
) windows

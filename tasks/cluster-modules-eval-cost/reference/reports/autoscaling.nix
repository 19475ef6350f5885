# Replays yesterday's load for each stabilisation window that we consider. The autoscaler keeps the
# most replicas that it has wished for within the window.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.load)
    samples
    perReplica
    min
    max
    windows
    ;
  wish = load: lib.max min (lib.min max ((load + perReplica - 1) / perReplica));
  wider =
    series: shift:
    lib.genList (
      now:
      let
        own = lib.elemAt series now;
      in
      if now < shift then
        own
      else
        let
          earlier = lib.elemAt series (now - shift);
        in
        if earlier > own then earlier else own
    ) (lib.length samples);
  spans = lib.genList (
    window:
    if window <= 1 then
      map wish samples
    else
      let
        half = lib.findFirst (size: 2 * size >= window) null (lib.reverseList util.cidr.sizes);
      in
      wider (lib.elemAt spans half) (window - half)
  ) (util.data.largest windows + 1);
  replicas = lib.elemAt spans;
in
map (
  window:
  let
    series = replicas window;
  in
  {
    inherit window;
    replicaMinutes = util.data.sum series;
    scalings = lib.count lib.id (lib.zipListsWith (a: b: a != b) series (lib.tail series));
  }
) windows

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
  replicas =
    window:
    lib.imap1 (
      now: _: util.data.largest (map wish (lib.drop (lib.max 0 (now - window)) (lib.take now samples)))
    ) samples;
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

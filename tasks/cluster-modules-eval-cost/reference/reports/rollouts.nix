# How many seconds a rolling update takes. Each second, old pods go while enough are available, and then
# new ones start while there is room. A new pod is available `startup` seconds later.
{ lib, site, ... }:
let
  resolve =
    round: replicas: value:
    if lib.isInt value then
      value
    else
      (lib.toInt (lib.removeSuffix "%" value) * replicas + round) / 100;

  duration =
    {
      replicas,
      startup,
      maxSurge,
      maxUnavailable,
    }:
    let
      surge = resolve 99 replicas maxSurge;
      # With no slack at all, nothing could move.
      unavailable = lib.max (if surge == 0 then 1 else 0) (resolve 0 replicas maxUnavailable);
      wave = surge + unavailable;
    in
    (replicas + wave - 1) / wave * startup;
in
lib.mapAttrs (_: duration) site.live.rollouts

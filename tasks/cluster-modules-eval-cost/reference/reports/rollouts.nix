# How many seconds a rolling update takes. Each second, old pods go while enough are available, and then
# new ones start while there is room. A new pod is available `startup` seconds later.
{ lib, site, ... }:
with lib;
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
      tick =
        now: old: started:
        let
          ready = lib.length (partition (lessThan (now - startup)) started).wrong;
          next = started ++ replicate room now;
          kept = lib.min old (lib.max 0 (replicas - unavailable - ready));
          room = lib.min (replicas + surge - kept) replicas - lib.length started;
        in
        if ready == replicas then now else tick (max (now + 1) (elemAt next ready + startup)) kept next;
    in
    tick 0 replicas [ ];
in
lib.mapAttrs (_: duration) site.live.rollouts

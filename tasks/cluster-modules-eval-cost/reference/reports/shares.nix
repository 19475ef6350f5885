# Spare cores are lent one at a time, each to the queue that has least for its weight and still wants more.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.batch) spare queues;
  lend =
    held:
    let
      wanting = lib.filter (name: held.${name} < queues.${name}.wants) (lib.attrNames queues);
      next = lib.foldl' (
        leader: name:
        if held.${name} * queues.${leader}.weight < held.${leader} * queues.${name}.weight then
          name
        else
          leader
      ) (lib.head wanting) wanting;
    in
    if wanting == [ ] then held else held // { ${next} = held.${next} + 1; };
  # Whole rounds, in which each queue gets its weight, need no comparisons.
  at = level: mapAttrs (_: queue: min queue.wants (level * queue.weight)) queues;
  lent = level: util.data.sum (attrValues (at level));
  climb =
    level: step:
    if step == 0 then
      level
    else
      climb (if lent (level + step) <= spare then level + step else level) (step / 2);
  rounds = if all (queue: queue.weight > 0) (attrValues queues) then climb 0 4096 else 0;
in
lib.foldl' (held: _: lend held) (at rounds) (lib.range (lent rounds + 1) spare)

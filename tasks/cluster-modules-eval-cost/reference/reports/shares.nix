# Spare cores are lent one at a time, each to the queue that has least for its weight and still wants more.
{
  lib,
  util,
  site,
  ...
}:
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
  # Everything below a common level is lent first, whatever the order.
  at = level: lib.mapAttrs (_: queue: lib.min queue.wants (level * queue.weight)) queues;
  lent = level: util.data.sum (lib.attrValues (at level));
  search =
    low: high:
    let
      middle = (low + high + 1) / 2;
    in
    if low == high then
      low
    else if lent middle <= spare then
      search middle high
    else
      search low (middle - 1);
  level = search 0 spare;
in
lib.foldl' (held: _: lend held) (at level) (lib.range 1 (spare - lent level))

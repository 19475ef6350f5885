# For each number of nodes that fail together, the most workloads that would lose every replica.
{
  lib,
  util,
  placement,
  ...
}:
let
  running = removeAttrs placement [ "pending" ];
  nodes = lib.attrNames running;
  ids = lib.unique (lib.concatLists (lib.attrValues running));
  choose =
    count: items:
    if count == 0 then
      [ [ ] ]
    else if items == [ ] then
      [ ]
    else
      map (rest: [ (lib.head items) ] ++ rest) (choose (count - 1) (lib.tail items))
      ++ choose count (lib.tail items);
  homes = map (id: lib.filterAttrs (_: lib.elem id) running) ids;
  lost = failed: lib.length (lib.filter (home: removeAttrs home failed == { }) homes);
  worst = count: util.data.largest (map lost (choose count nodes));
in
map worst [
  1
  2
  3
]

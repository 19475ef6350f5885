# The least that an urgent pod would cost on each batch node: the lost work of the pods that make room, then their number.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.urgent) needs priority nodes;

  cheapest =
    node:
    let
      victims = sortOn (pod: -pod.cores) (lib.filter (pod: pod.priority < priority) node.pods);
      search =
        pods: cores: gibibytes: lost: count: best:
        let
          pod = head pods;
          rest = search (tail pods);
        in
        if
          best != null
          &&
            best <= [
              lost
              count
            ]
        then
          best
        else if cores >= needs.cores && gibibytes >= needs.gibibytes then
          [
            lost
            count
          ]
        else if pods == [ ] then
          best
        else
          rest cores gibibytes lost count (
            rest (cores + pod.cores) (gibibytes + pod.gibibytes) (lost + pod.lostMinutes) (count + 1) best
          );
    in
    search victims node.free.cores node.free.gibibytes 0 0 null;
in
lib.mapAttrs (_: cheapest) nodes

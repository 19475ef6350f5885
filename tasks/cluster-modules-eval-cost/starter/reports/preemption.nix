# The least that an urgent pod would cost on each batch node: the lost work of the pods that make room, then their number.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.urgent) needs priority nodes;

  cheapest =
    node:
    let
      victims = lib.filter (pod: pod.priority < priority) node.pods;
      subsets = lib.foldl' (found: pod: found ++ map (subset: subset ++ [ pod ]) found) [ [ ] ] victims;
      isEnough =
        subset:
        lib.all
          (
            resource: node.free.${resource} + util.data.sumOf (pod: pod.${resource}) subset >= needs.${resource}
          )
          [
            "cores"
            "gibibytes"
          ];
      prices = map (subset: [
        (util.data.sumOf (pod: pod.lostMinutes) subset)
        (lib.length subset)
      ]) (lib.filter isEnough subsets);
    in
    if prices == [ ] then null else util.data.least lib.id prices;
in
lib.mapAttrs (_: cheapest) nodes

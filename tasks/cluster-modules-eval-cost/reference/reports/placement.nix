# Where the scheduler would put each replica: in the zone with the fewest of its kind, and there on
# the node with the most processor left. Larger workloads go first.
{
  lib,
  util,
  platform,
  inventory,
  ...
}:
with lib;
let
  inherit (util.quantity) parse;
  nodes = lib.mapAttrsToList (name: node: node // { inherit name; }) platform.settings.nodes;
  admits =
    workload: node:
    lib.all (taint: lib.elem taint workload.tolerates) node.taints
    && lib.any (term: util.selector.matches term node.labels) workload.nodeTerms;

  place =
    before: workload:
    let
      needs = lib.mapAttrs (_: parse) workload.requests;
      admitted = filter (admits workload) nodes;
      placeOne =
        { free, placed }:
        _:
        let
          fitting = lib.filter (
            node: free.${node.name}.cpu >= needs.cpu && free.${node.name}.memory >= needs.memory
          ) admitted;
          zones = catAttrs workload.id placed;
          chosen = util.data.least (node: [
            (length (filter (zone: zone == node.labels.zone) zones))
            (-free.${node.name}.cpu)
          ]) fitting;
        in
        if fitting == [ ] then
          {
            inherit free;
            placed = placed ++ [
              {
                inherit (workload) id;
                node = "pending";
              }
            ];
          }
        else
          {
            free = free // {
              ${chosen.name} = mapAttrs (resource: need: free.${chosen.name}.${resource} - need) needs;
            };
            placed = placed ++ [
              {
                inherit (workload) id;
                node = chosen.name;
                ${workload.id} = chosen.labels.zone;
              }
            ];
          };
    in
    foldl' placeOne before (range 1 workload.replicas);
  queue = sortOn (workload: -parse workload.requests.cpu) inventory.workloads;
  pods =
    (foldl' place {
      free = mapAttrs (_: node: mapAttrs (_: parse) node.capacity) platform.settings.nodes;
      placed = [ ];
    } queue).placed;
in
lib.mapAttrs (_: map (pod: pod.id)) (lib.groupBy (pod: pod.node) pods)

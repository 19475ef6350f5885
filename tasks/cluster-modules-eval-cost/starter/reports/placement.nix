# Where the scheduler would put each replica: in the zone with the fewest of its kind, and there on
# the node with the most processor left. Larger workloads go first.
{
  lib,
  util,
  platform,
  inventory,
  ...
}:
let
  inherit (util.quantity) parse;
  nodes = lib.mapAttrsToList (name: node: node // { inherit name; }) platform.settings.nodes;
  admits =
    workload: node:
    lib.all (taint: lib.elem taint workload.tolerates) node.taints
    && lib.any (term: util.selector.matches term node.labels) workload.nodeTerms;

  free =
    placed: node: resource:
    parse node.capacity.${resource}
    - util.data.sumOf (pod: pod.needs.${resource}) (lib.filter (pod: pod.node == node.name) placed);

  placeOne =
    workload: placed: _:
    let
      needs = lib.mapAttrs (_: parse) workload.requests;
      fitting = lib.filter (
        node:
        admits workload node
        && lib.all (resource: free placed node resource >= needs.${resource}) [
          "cpu"
          "memory"
        ]
      ) nodes;
      crowd = node: lib.count (pod: pod.id == workload.id && pod.zone == node.labels.zone) placed;
      chosen = util.data.least (node: [
        (crowd node)
        (-free placed node "cpu")
      ]) fitting;
    in
    placed
    ++ [
      (
        {
          inherit (workload) id;
          inherit needs;
        }
        // (
          if fitting == [ ] then
            {
              node = "pending";
              zone = null;
            }
          else
            {
              node = chosen.name;
              inherit (chosen.labels) zone;
            }
        )
      )
    ];

  place = placed: workload: lib.foldl' (placeOne workload) placed (lib.range 1 workload.replicas);
  queue = lib.sort (a: b: parse a.requests.cpu > parse b.requests.cpu) inventory.workloads;
  pods = lib.foldl' place [ ] queue;
in
lib.mapAttrs (_: map (pod: pod.id)) (lib.groupBy (pod: pod.node) pods)

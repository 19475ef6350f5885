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

  place =
    before: workload:
    let
      cpu = parse workload.requests.cpu;
      memory = parse workload.requests.memory;
      admitted = lib.filter (admits workload) nodes;
      placeOne =
        {
          free,
          crowd,
          pods,
        }:
        _:
        let
          fitting = lib.filter (
            node: free.${node.name}.cpu >= cpu && free.${node.name}.memory >= memory
          ) admitted;
          chosen = util.data.least (node: [
            (crowd.${node.labels.zone} or 0)
            (0 - free.${node.name}.cpu)
          ]) fitting;
          left = free.${chosen.name};
        in
        {
          pods = pods ++ [
            {
              inherit (workload) id;
              node = if fitting == [ ] then "pending" else chosen.name;
            }
          ];
          free =
            if fitting == [ ] then
              free
            else
              free
              // {
                ${chosen.name} = {
                  cpu = left.cpu - cpu;
                  memory = left.memory - memory;
                };
              };
          crowd =
            if fitting == [ ] then
              crowd
            else
              crowd // { ${chosen.labels.zone} = crowd.${chosen.labels.zone} or 0 + 1; };
        };
    in
    lib.foldl' placeOne (before // { crowd = { }; }) (lib.range 1 workload.replicas);
  queue = lib.sort (a: b: a.cpu > b.cpu) (
    map (workload: workload // { cpu = parse workload.requests.cpu; }) inventory.workloads
  );
  pods =
    (lib.foldl' place {
      pods = [ ];
      free = lib.mapAttrs (_: node: lib.mapAttrs (_: parse) node.capacity) platform.settings.nodes;
    } queue).pods;
in
lib.mapAttrs (_: map (pod: pod.id)) (lib.groupBy (pod: pod.node) pods)

# Batches of nodes that can be drained together. A node joins the first batch in which no disruption
# budget is exceeded. One that exceeds a budget by itself is left for an operator.
{
  lib,
  util,
  inventory,
  placement,
  ...
}:
with lib;
let
  budgets = inventory.ofKind "PodDisruptionBudget";
  guarded =
    budget:
    lib.filter (
      workload:
      workload.namespace == budget.metadata.namespace
      && util.selector.matches budget.spec.selector workload.labels
    ) inventory.workloads;
  allowance =
    budget:
    let
      limit = budget.spec.maxUnavailable;
    in
    if lib.isInt limit then
      limit
    else
      (
        lib.toInt (lib.removeSuffix "%" limit)
        * util.data.sumOf (workload: workload.replicas) (guarded budget)
        + 99
      )
      / 100;

  limits = map (
    budget:
    let
      ids = catAttrs "id" (guarded budget);
    in
    {
      most = allowance budget;
      on = mapAttrs (_: filter (id: elem id ids)) placement;
    }
  ) budgets;
  isSafe = nodes: all (limit: length (concatMap (node: limit.on.${node}) nodes) <= limit.most) limits;

  join =
    node: batches:
    if batches == [ ] then
      [ [ node ] ]
    else if isSafe (lib.head batches ++ [ node ]) then
      [ (lib.head batches ++ [ node ]) ] ++ lib.tail batches
    else
      [ (lib.head batches) ] ++ join node (lib.tail batches);
  nodes = lib.partition (node: isSafe [ node ]) (lib.remove "pending" (lib.attrNames placement));
in
{
  batches = lib.foldl' (lib.flip join) [ ] nodes.right;
  manual = nodes.wrong;
}

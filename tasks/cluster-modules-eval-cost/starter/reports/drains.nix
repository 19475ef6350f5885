# Batches of nodes that can be drained together. A node joins the first batch in which no disruption
# budget is exceeded. One that exceeds a budget by itself is left for an operator.
{
  lib,
  util,
  inventory,
  placement,
  ...
}:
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

  evicted =
    budget: nodes:
    lib.count (id: lib.any (workload: workload.id == id) (guarded budget)) (
      lib.concatMap (node: placement.${node}) nodes
    );
  isSafe = nodes: lib.all (budget: evicted budget nodes <= allowance budget) budgets;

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

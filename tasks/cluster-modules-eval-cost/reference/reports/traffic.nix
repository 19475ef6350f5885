# The ports on which each workload can reach each other one. A pod that no policy of a direction
# selects is open in that direction, and a rule without peers or ports is for all of them.
{
  lib,
  util,
  inventory,
  ...
}:
let
  inherit (util.selector) matches;
  everyPolicy = inventory.ofKind "NetworkPolicy";
  workloads = map (
    workload:
    workload
    // {
      sends = allows "Egress" "egress" "to" workload;
      takes = allows "Ingress" "ingress" "from" workload;
    }
  ) inventory.workloads;

  selects =
    policy: workload:
    policy.metadata.namespace == workload.namespace && matches policy.spec.podSelector workload.labels;
  isPeer =
    policy: workload: peer:
    (
      if peer ? namespaceSelector then
        matches peer.namespaceSelector (inventory.namespaceLabels workload.namespace)
      else
        workload.namespace == policy.metadata.namespace
    )
    && matches (peer.podSelector or { }) workload.labels;
  covers =
    port: entry:
    entry.protocol or "TCP" == port.protocol or "TCP"
    && (
      if lib.isString entry.port then
        entry.port == port.name
      else
        entry.port <= port.containerPort && port.containerPort <= entry.endPort or entry.port
    );

  allows =
    type: rules: peers: subject:
    let
      policies = lib.filter (
        policy: selects policy subject && lib.elem type policy.spec.policyTypes
      ) everyPolicy;
    in
    other: port:
    policies == [ ]
    || lib.any (
      policy:
      lib.any (
        rule:
        (!(rule ? ${peers}) || lib.any (isPeer policy other) rule.${peers})
        && (!(rule ? ports) || lib.any (covers port) rule.ports)
      ) (policy.spec.${rules} or [ ])
    ) policies;

  open = from: to: lib.filter (port: to.takes from port && from.sends to port) to.ports;
in
lib.listToAttrs (
  map (
    from:
    lib.nameValuePair from.id (
      lib.listToAttrs (
        lib.concatMap (
          to:
          let
            ports = open from to;
          in
          lib.optional (from.id != to.id && ports != [ ]) (
            lib.nameValuePair to.id (toString (map (port: port.containerPort) ports))
          )
        ) workloads
      )
    )
  ) workloads
)

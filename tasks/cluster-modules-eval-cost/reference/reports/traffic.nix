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
  inherit (inventory) workloads;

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

  # For each workload, null if it is open, or else its rules by the peer that they are for.
  permits =
    type: rules: peers:
    let
      policies = builtins.groupBy (entry: entry.policy.metadata.namespace) (
        map (policy: {
          inherit policy;
          grants = map (
            rule:
            lib.listToAttrs (
              map (other: {
                name = other.id;
                value = rule;
              }) (lib.filter (other: !(rule ? ${peers}) || lib.any (isPeer policy other) rule.${peers}) workloads)
            )
          ) (policy.spec.${rules} or [ ]);
        }) (lib.filter (policy: lib.elem type policy.spec.policyTypes) (inventory.ofKind "NetworkPolicy"))
      );
    in
    lib.listToAttrs (
      map (
        subject:
        let
          own = lib.filter (entry: selects entry.policy subject) (policies.${subject.namespace} or [ ]);
        in
        {
          name = subject.id;
          value =
            if own == [ ] then null else lib.zipAttrsWith (_: lib.id) (lib.concatMap (entry: entry.grants) own);
        }
      ) workloads
    );
  egress = permits "Egress" "egress" "to";
  ingress = permits "Ingress" "ingress" "from";
  through =
    table: id: ports:
    if table == null then
      ports
    else if table ? ${id} then
      lib.filter (
        port: lib.any (rule: !(rule ? ports) || lib.any (covers port) rule.ports) table.${id}
      ) ports
    else
      [ ];

  open = from: to: through egress.${from.id} to.id (through ingress.${to.id} from.id to.ports);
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

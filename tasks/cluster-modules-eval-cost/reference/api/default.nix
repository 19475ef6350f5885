# Option types from the definitions. A field is written as the name of a type, "[T]" for a list,
# "{T}" for a map, or "<T>" for a list that is written as a map by name. "!" marks what is required.
{ lib, util, ... }:
let
  inherit (lib) types;
  definitions = lib.foldl' (found: file: found // import file) { } [
    ./meta.nix
    ./pods.nix
    ./workloads.nix
    ./networking.nix
    ./policy.nix
    ./namespace.nix
  ];

  scalars = {
    inherit (util.types)
      dnsLabel
      dnsName
      json
      labels
      quantity
      ;
    inherit (types) bool port str;
    int = types.ints.unsigned;
    intOrString = types.either types.int types.str;
    protocol = types.enum [
      "TCP"
      "UDP"
      "SCTP"
    ];
    operator = types.enum [
      "In"
      "NotIn"
      "Exists"
      "DoesNotExist"
    ];
  };

  typeOf =
    notation:
    let
      inner = typeOf (lib.substring 1 (lib.stringLength notation - 2) notation);
    in
    if lib.hasPrefix "[" notation then
      util.types.listOf inner
    else if lib.hasPrefix "{" notation || lib.hasPrefix "<" notation then
      util.types.attrsOf inner
    else
      scalars.${notation} or objects.${notation};

  field =
    notation:
    let
      type = typeOf (lib.removeSuffix "!" notation);
    in
    (
      if lib.hasSuffix "!" notation then
        { inherit type; }
      else
        {
          type = types.nullOr type // {
            one = value: if value == null then null else type.one or (util.types.one type) value;
          };
          default = null;
        }
    )
    // lib.optionalAttrs (lib.hasPrefix "<" notation) {
      apply =
        named:
        if named == null then null else lib.mapAttrsToList (name: value: value // { inherit name; }) named;
    };

  objects = lib.mapAttrs (
    _: fields: util.types.record (lib.mapAttrs (_: notation: lib.mkOption (field notation)) fields)
  ) definitions;
in
{
  inherit typeOf;
  # In the order in which they are applied.
  kinds = [
    {
      kind = "ResourceQuota";
      apiVersion = "v1";
    }
    {
      kind = "ServiceAccount";
      apiVersion = "v1";
    }
    {
      kind = "LimitRange";
      apiVersion = "v1";
    }
    {
      kind = "Role";
      apiVersion = "rbac.authorization.k8s.io/v1";
    }
    {
      kind = "RoleBinding";
      apiVersion = "rbac.authorization.k8s.io/v1";
    }
    {
      kind = "Secret";
      apiVersion = "v1";
    }
    {
      kind = "ConfigMap";
      apiVersion = "v1";
    }
    {
      kind = "PersistentVolumeClaim";
      apiVersion = "v1";
    }
    {
      kind = "NetworkPolicy";
      apiVersion = "networking.k8s.io/v1";
    }
    {
      kind = "Service";
      apiVersion = "v1";
    }
    {
      kind = "Deployment";
      apiVersion = "apps/v1";
    }
    {
      kind = "Job";
      apiVersion = "batch/v1";
    }
    {
      kind = "CronJob";
      apiVersion = "batch/v1";
    }
    {
      kind = "HorizontalPodAutoscaler";
      apiVersion = "autoscaling/v2";
    }
    {
      kind = "PodDisruptionBudget";
      apiVersion = "policy/v1";
    }
    {
      kind = "Ingress";
      apiVersion = "networking.k8s.io/v1";
    }
    {
      kind = "PrometheusRule";
      apiVersion = "monitoring.coreos.com/v1";
    }
  ];
}

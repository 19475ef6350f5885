{ lib, util, ... }:
let
  inherit (lib) types;
  inherit (util.types) option required quantity;
  amounts = types.attrsOf quantity;
in
{
  options = {
    domain = required util.types.dnsName;
    registry = option types.str "registry.internal";
    mirrors = option (types.attrsOf types.str) { };
    labels = option util.types.labels { };
    priorityClass = option (types.nullOr util.types.dnsName) null;
    minReplicas = option types.ints.positive 1;
    quota = option amounts { };
    sizes = option (types.attrsOf (
      types.submodule (
        { config, ... }:
        {
          options = {
            requests = option amounts { };
            burst = option types.ints.positive 2;
            limits = option amounts { };
          };
          config.limits = lib.mapAttrs (
            _: amount: lib.mkDefault (util.quantity.times config.burst amount)
          ) config.requests;
        }
      )
    )) { };
    mesh = {
      image = option types.str "mesh/proxy:2.14";
      size = option types.str "tiny";
      logLevel = option (types.enum [
        "debug"
        "info"
        "warn"
      ]) "warn";
    };
    nodes = option (types.attrsOf (
      util.types.record {
        labels = option util.types.labels { };
        taints = option (types.listOf types.str) [ ];
        capacity = required amounts;
      }
    )) { };
  };
}

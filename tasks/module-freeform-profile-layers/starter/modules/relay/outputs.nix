{ config, lib, ... }:
let
  enabled = lib.filterAttrs (_: instance: instance.enable) config.relay.instances;
  withoutNulls = lib.filterAttrsRecursive (_: value: value != null);
in
{
  files = lib.mapAttrs' (
    name: instance:
    lib.nameValuePair "relay/${name}.json" (builtins.toJSON (withoutNulls instance.resolved))
  ) enabled;

  firewall.ports = lib.remove null (lib.mapAttrsToList (_: instance: instance.resolved.port) enabled);
}

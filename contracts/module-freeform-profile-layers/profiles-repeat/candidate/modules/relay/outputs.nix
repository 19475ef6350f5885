{ config, lib, ... }:
let
  enabled = lib.filterAttrs (_: instance: instance.enable) config.relay.instances;
  prune =
    value:
    if lib.isAttrs value then
      lib.filterAttrs (_: it: it != null && it != { }) (lib.mapAttrs (_: prune) value)
    else if lib.isList value then
      map prune value
    else
      value;
in
{
  files = lib.mapAttrs' (
    name: instance:
    lib.nameValuePair "relay/${name}.json" (builtins.toJSON (prune instance.resolved))
  ) enabled;

  firewall.ports = lib.remove null (lib.mapAttrsToList (_: instance: instance.resolved.port or null) enabled);
}

{ config, lib, ... }:
let
  enabled = lib.filterAttrs (_: instance: instance.enable) config.relay.instances;
  isSection = import ./is-section.nix;

  prune =
    value:
    if isSection value then
      lib.filterAttrs (_: it: it != null && it != { }) (lib.mapAttrs (_: prune) value)
    else if lib.isList value then
      map prune value
    else
      value;

  # builtins.toJSON takes any set with an `outPath` for a package.
  toJSON =
    value:
    let
      member = key: it: "${builtins.toJSON key}:${toJSON it}";
    in
    if isSection value then
      "{${lib.concatStringsSep "," (lib.mapAttrsToList member value)}}"
    else if lib.isList value then
      "[${lib.concatMapStringsSep "," toJSON value}]"
    else
      builtins.toJSON value;
in
{
  files = lib.mapAttrs' (
    name: instance:
    lib.nameValuePair "relay/${name}.json" (builtins.toJSON (prune instance.resolved))
  ) enabled;

  firewall.ports = lib.remove null (lib.mapAttrsToList (_: instance: instance.resolved.port or null) enabled);
}

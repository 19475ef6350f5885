{ config, lib, ... }:
let
  enabled = lib.filterAttrs (_: instance: instance.enable) config.relay.instances;
  render =
    value:
    if lib.isList value then
      "[ ${lib.concatStringsSep ", " (map render value)} ]"
    else if !lib.isAttrs value || lib.isDerivation value then
      builtins.toJSON value
    else
      "{"
      + lib.concatStringsSep ", " (
        lib.concatMap (
          key: lib.optional (!lib.elem (render value.${key}) [ "null" "{}" ]) "${render key}: ${render value.${key}}"
        ) (lib.attrNames value)
      )
      + "}";
in
{
  files = lib.mapAttrs' (name: instance: lib.nameValuePair "relay/${name}.json" (render instance.resolved)) enabled;

  firewall.ports = lib.remove null (lib.mapAttrsToList (_: instance: instance.resolved.port or null) enabled);
}

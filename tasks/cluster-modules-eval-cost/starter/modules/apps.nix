{
  config,
  lib,
  util,
  settings,
  ...
}:
let
  inherit (lib) types;
  inherit (util.types) option required;

  port = types.coercedTo types.port (port: { inherit port; }) (
    types.submodule {
      options = {
        port = required types.port;
        protocol = option (types.enum [
          "TCP"
          "UDP"
        ]) "TCP";
      };
    }
  );
  variable = types.coercedTo types.str (value: { inherit value; }) (
    types.submodule {
      options = {
        value = option (types.nullOr types.str) null;
        secret = option (types.nullOr util.types.dnsName) null;
      };
    }
  );

  app =
    { name, config, ... }:
    {
      options = {
        enable = option types.bool true;
        image = required types.str;
        size = option (types.enum (lib.attrNames settings.sizes)) "small";
        replicas = option types.ints.unsigned settings.minReplicas;
        schedule = option (types.nullOr types.str) null;
        args = option (types.listOf types.str) [ ];
        env = option (types.attrsOf variable) { };
        ports = option (types.attrsOf port) { };
        labels = option util.types.labels { };
        requests = option (types.attrsOf util.types.quantity) { };
        limits = option (types.attrsOf util.types.quantity) { };
        nodes = option types.str "";
        tolerates = option (types.listOf types.str) [ ];
      };
      config = {
        labels.app = name;
        requests = lib.mapAttrs (_: lib.mkDefault) settings.sizes.${config.size}.requests;
        limits = lib.mapAttrs (_: lib.mkDefault) settings.sizes.${config.size}.limits;
      };
    };
in
{
  options.apps = option (types.attrsOf (types.submodule app)) { };

  config._module.args = rec {
    apps = lib.filterAttrs (_: app: app.enable) config.apps;
    servers = lib.filterAttrs (_: app: app.schedule == null) apps;
    # One resource for each server that `wanted` holds for.
    forServers = wanted: make: lib.mapAttrs (name: app: lib.mkIf (wanted app) (make name app)) servers;
  };
}

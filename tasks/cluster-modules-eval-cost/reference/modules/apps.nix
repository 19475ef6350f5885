{
  lib,
  util,
  ...
}@context:
with lib;
let
  inherit (lib) types;
  inherit (util.types) option record required;

  port = types.coercedTo types.port (port: { inherit port; }) (record {
    port = required types.port;
    protocol = option (types.enum [
      "TCP"
      "UDP"
    ]) "TCP";
  });
  variable = types.coercedTo types.str (value: { inherit value; }) (record {
    value = option (types.nullOr types.str) null;
    secret = option (types.nullOr util.types.dnsName) null;
  });

  presets = import ./presets.nix context;
  inherit (import ./legacy.nix context) renamed aliases;
in
{ config, settings, ... }:
let
  options = {
    # Each feature's module provides its own options.
    inherit (config._module.args)
      ingress
      scaling
      disk
      mesh
      calls
      ;
    settings = config._module.args.appSettings;
    presets = presets.option;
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
  defaults = name: config: {
    ingress = { };
    scaling = { };
    labels.app = name;
    requests = lib.mapAttrs (_: lib.mkDefault) settings.sizes.${config.size}.requests;
    limits = lib.mapAttrs (_: lib.mkDefault) settings.sizes.${config.size}.limits;
  };

  app = types.submodule (
    { name, config, ... }:
    {
      inherit options;
      imports = aliases ++ presets.imports;
      config = defaults name config;
    }
  );

  # Apps that are plain data are merged as records. All others need evalModules.
  inherit
    (record (mapAttrs (_: field: if field ? _type then field else required (record field)) options))
    combine
    ;
  shape = options // renamed;
  fits =
    shape: value:
    shape ? _type
    || isList shape
    ||
      isAttrs value && all (name: shape ? ${name} && fits shape.${name} value.${name}) (attrNames value);
  modernise =
    value:
    [ (removeAttrs value (attrNames renamed)) ]
    ++ mapAttrsToList (old: setAttrByPath renamed.${old}) (intersectAttrs renamed value);
  merge =
    loc: defs:
    let
      values = catAttrs "value" defs;
      own = concatMap modernise values;
      given = combine own;
      result = combine (
        reverseList (own ++ [ (defaults (last loc) result) ] ++ presets.definitions given.presets)
      );
    in
    if all (fits shape) values then
      # Asking whether an app is enabled must not look at its presets.
      mapAttrs (name: _: result.${name} or (getAttrFromPath renamed.${name} result)) shape
      // {
        inherit (given) enable;
      }
    else
      app.merge loc defs;
in
{
  options.apps = option (types.attrsOf (
    app
    // {
      inherit merge;
      getSubModules = null;
    }
  )) { };

  config._module.args = rec {
    apps = lib.filterAttrs (_: app: app.enable) config.apps;
    servers = lib.filterAttrs (_: app: app.schedule == null) apps;
    # One resource for each server that `wanted` holds for.
    forServers = wanted: make: lib.mapAttrs make (filterAttrs (_: wanted) servers);
  };
}

{ config, lib, ... }:
let
  inherit (lib) mkOption types;

  # Setting by setting, since one may be computed from another.
  agreed =
    name: setting: values:
    if lib.all (value: value == lib.head values) values then
      lib.head values
    else
      throw "The requests for the worker ${name} disagree on ${setting}.";

  names = lib.attrNames config.workerRequests;
in
{
  options.fleet.workers = mkOption {
    default = { };
    type = types.attrsOf (
      types.submodule {
        options = {
          command = mkOption { type = types.listOf types.str; };
          port = mkOption {
            type = types.nullOr types.port;
            default = null;
          };
          concurrency = mkOption {
            type = types.ints.positive;
            default = 1;
          };
          environment = mkOption {
            type = types.attrsOf types.str;
            default = { };
          };
        };
      }
    );
  };

  options.workerRequests = mkOption { type = types.attrsOf (types.attrsOf (types.listOf types.raw)); };

  config = {
    accounts = map (name: "worker-${name}") names;
    fleet = {
      workers = lib.mapAttrs (name: lib.mapAttrs (agreed name)) config.workerRequests;
      units = map (name: "worker-${name}") names;
      openPorts = lib.remove null (map (name: config.fleet.workers.${name}.port) names);
    };
  };
}

{
  config,
  lib,
  options,
  ...
}:
let
  inherit (lib) mkOption types;

  worker = types.submodule {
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
  };

  # One request for each name, as it was written: its conditions and priorities are still to apply.
  written = lib.zipAttrsWith (
    _: requests: lib.head (lib.concatLists requests)
  ) options.fleet.workerRequests.definitions;
  names = lib.attrNames written;
in
{
  options.fleet.workers = mkOption {
    default = { };
    type = types.attrsOf worker;
  };

  # Compared apart from `workers`, where an override could hide the result, and apart from all
  # else that a request may be computed from.
  options.fleet.workerRequests = mkOption {
    type = types.attrsOf (types.listOf worker);
    apply = lib.mapAttrs (
      name: requests:
      if lib.length (lib.unique requests) == 1 then
        requests
      else
        throw "The requests for the worker ${name} disagree."
    );
  };

  config = {
    accounts = map (name: "worker-${name}") names;
    fleet = {
      workers = written;
      units = map (name: "worker-${name}") names;
      openPorts = lib.remove null (map (name: config.fleet.workers.${name}.port) names);
    };
  };
}

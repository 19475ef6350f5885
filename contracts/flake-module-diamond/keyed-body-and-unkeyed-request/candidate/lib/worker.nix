{ modules }:
{
  name,
  command,
  port ? null,
  concurrency ? 1,
  environment ? { },
}:
{
  imports = [
    modules.core
    ../modules/workers.nix
    # The part with a key acts for all requests of this name.
    (
      { config, lib, ... }:
      let
        requests = lib.filter (request: request.name == name) config.requests;
        setting = field: let values = lib.unique (map (request: request.${field}) requests); in
          assert lib.length values == 1; lib.head values;
        worker = config.fleet.workers.${name};
      in
      {
        key = "fleet-worker:${name}";
        _file = ./worker.nix;
        accounts = [ "worker-${name}" ];
        fleet.workers.${name} = lib.genAttrs [ "command" "port" "concurrency" "environment" ] setting;
        fleet.units = [ "worker-${name}" ];
        fleet.openPorts = lib.optional (worker.port != null) worker.port;
      }
    )
  ];
  requests = [ { inherit name command port concurrency environment; } ];
}

{ modules, stamp }:
{
  name,
  command,
  port ? null,
  concurrency ? 1,
  environment ? { },
}:
{
  imports = [
    stamp
    modules.core
    ../modules/workers.nix
    ../modules/requests.nix
    # The part with a key acts for all requests of this name.
    (
      { config, lib, ... }:
      let
        requests = lib.catAttrs name config.requests;
        alone = request: (lib.evalModules { modules = [ ../modules/workers.nix { fleet.workers.${name} = request; } ]; }).config;
        worker = config.fleet.workers.${name};
      in
      {
        key = "fleet-worker:${name}";
        _file = ./worker.nix;
        accounts = [ "worker-${name}" ];
        fleet.agreed.${name} = assert lib.length (lib.unique (map alone requests)) == 1; name;
        fleet.workers.${name} = lib.head requests;
        fleet.units = [ "worker-${name}" ];
        fleet.openPorts = lib.optional (worker.port != null) worker.port;
      }
    )
  ];
  requests = [ { ${name} = { inherit command port concurrency environment; }; } ];
}

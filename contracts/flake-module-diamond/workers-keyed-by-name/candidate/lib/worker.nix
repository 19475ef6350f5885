{ modules, stamp }:
{
  name,
  command,
  port ? null,
  concurrency ? 1,
  environment ? { },
}:
{ config, lib, ... }:
let
  worker = config.fleet.workers.${name};
in
{
  key = "fleet-worker:${name}";
  _file = ./worker.nix;

  imports = [
    stamp
    modules.core
    ../modules/workers.nix
  ];

  accounts = [ "worker-${name}" ];
  fleet = {
    workers.${name} = {
      inherit
        command
        port
        concurrency
        environment
        ;
    };
    units = [ "worker-${name}" ];
    openPorts = lib.optional (worker.port != null) worker.port;
  };
}

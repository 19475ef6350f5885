{ modules, stamp }:
{
  name,
  command,
  port ? null,
  concurrency ? 1,
  environment ? { },
}:
# No key: the arguments cannot be compared until `config` exists.
{
  _file = ./worker.nix;

  imports = [
    stamp
    modules.core
    ../modules/workers.nix
  ];

  workerRequests.${name} = {
    command = [ command ];
    port = [ port ];
    concurrency = [ concurrency ];
    environment = [ environment ];
  };
}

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

  fleet.workerRequests.${name} = [
    {
      inherit
        command
        port
        concurrency
        environment
        ;
    }
  ];
}

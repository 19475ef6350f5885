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
  ];
  fleet.asked.${name} = { inherit command port concurrency environment; };
}

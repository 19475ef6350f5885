{
  config,
  plat,
  site,
  ...
}:
{
  owner = "data";
  ports.grpc = plat.port 95;
  run.workers = 3 * site.scale;
  resources.memory = 128 * config.run.workers;
  run.flags.workers = config.run.workers;
  volumes.data = { };
  backup.everyHours = 12;
}

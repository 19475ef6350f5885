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
  resources.memory = 134217728 * config.run.workers;
  run.flags.workers = config.run.workers;
  volumes.data = { };
  backup.interval = "12h";
  backup.keep = 28;
}

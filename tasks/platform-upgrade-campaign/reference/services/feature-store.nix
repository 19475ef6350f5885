{
  config,
  plat,
  site,
  ...
}:
import ../with-v4.nix {
  owner = "data";
  ports.grpc = plat.port 95;
  run.workers = 3 * site.scale;
  resources.memory = 128 * config.run.workers;
  run.flags.workers = config.run.workers;
  volumes.data = { };
  backup = {
    interval = 43200;
    keep = 28;
  };
}

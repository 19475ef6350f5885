{ lib, plat, ... }:
{
  owner = "search";
  ports = {
    grpc = plat.port 50;
    metrics = plat.port 51;
  };
  metrics.enable = plat.production;
  run.flags.features = "clicks,margin,stock";
}

{ lib, plat, ... }:
{
  owner = "search";
  ports = {
    grpc = plat.port 50;
    metrics = plat.port 51;
  };
  metrics.enable = lib.mkIf plat.production true;
  run.flags.features = [
    "clicks"
    "margin"
    "stock"
  ];
}

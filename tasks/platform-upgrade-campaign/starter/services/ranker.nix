{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.rollout ];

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
  rollout = {
    fleet = 12;
    steps = [
      10
      20
      70
    ];
    minutes = 45;
  };
}

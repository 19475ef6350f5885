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
  metrics.enable = plat.production;
  run.flags.features = "clicks,margin,stock";
  rollout = {
    fleet = 12;
    steps = [
      2
      1
      6
    ];
    pause = "15m";
    unit = "hosts";
  };
}

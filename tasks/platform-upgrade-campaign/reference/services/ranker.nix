{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.rollout
  ];

  owner = "search";
  ports = {
    grpc = plat.port 50;
    metrics = plat.port 51;
  };
  metrics.enable = plat.production;
  run.flags.features = [
    "clicks"
    "margin"
    "stock"
  ];
  rollout = {
    fleet = 12;
    steps = [
      17
      9
      50
    ];
    pause = 900000;
  };
}

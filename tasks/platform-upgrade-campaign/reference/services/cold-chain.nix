{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.maintenance
  ];

  owner = "logistics";
  run.stopTimeout = 90;
  maintenance.windows = lib.optional plat.production {
    times = 2;
    start = 442800000;
    length = 86400000;
  };
}

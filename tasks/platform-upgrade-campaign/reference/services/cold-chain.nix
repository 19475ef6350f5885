{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  run.stopTimeout = "90s";
  maintenance.windows = lib.optional plat.production {
    start = "123h";
    length = "1439m";
    times = 2;
  };
}

{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  run.stopTimeout = 90;
  maintenance.windows = lib.optional plat.production {
    on = "weekend";
    from = "03:00";
    to = "03:00";
  };
}

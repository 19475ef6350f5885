{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "logistics";
  needs = [ "warehouse" ] ++ lib.optional plat.production "?scanner-gateway";
  run.restart = "always";
  log.level = site.logLevel;
}

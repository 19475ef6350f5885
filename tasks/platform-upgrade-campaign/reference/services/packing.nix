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
  needs = [ "warehouse" ];
  wants = lib.optional plat.production "scanner-gateway";
  run.restart = "always";
  log.level = lib.removeSuffix "ing" site.logLevel;
}

{
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "logistics";
  needs = [ "warehouse" ];
  wants = lib.optional plat.production "scanner-gateway";
  run.restart = "always";
  log.level = site.logLevel;
}

{
  config,
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "identity";
  health.interval = site.timeout;
  env.STALE_AFTER = config.health.interval * (config.health.retries + 1);
  log.redact = lib.mkIf plat.production [ "serial" ];
}

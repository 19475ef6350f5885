{
  config,
  lib,
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "identity";
  health.interval = site.timeout;
  env.STALE_AFTER = config.health.interval * 3;
  log.redact = lib.optionals plat.production [ "serial" ];
}

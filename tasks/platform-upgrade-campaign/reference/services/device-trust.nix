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
  health.interval = 1000 * site.timeout;
  env.STALE_AFTER = site.timeout * 3;
  log.redact = lib.mkIf plat.production [
    "serial"
    "password"
    "token"
  ];
}

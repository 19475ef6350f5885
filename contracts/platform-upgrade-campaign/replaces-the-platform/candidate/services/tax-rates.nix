{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    { options.env = lib.mkOption { apply = env: env // { CACHE_SECONDS = 1800; }; }; }
  ];

  owner = "payments";
  env.CACHE_SECONDS = plat.minutes 30;
  env.COUNTRIES = "de,fr,nl,us";
  health.interval = plat.minutes 1;
}

{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "payments";
  env.CACHE_SECONDS = plat.minutes 30;
  env.COUNTRIES = "de,fr,nl,us";
  health.interval = plat.minutes 1;
}

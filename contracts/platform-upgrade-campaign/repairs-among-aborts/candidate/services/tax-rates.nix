{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "payments";
  env.CACHE_SECONDS = 1800;
  env.COUNTRIES = "de,fr,nl,us";
  health.interval = plat.minutes 1;
}

{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "payments";
  env.CACHE_SECONDS = plat.minutes 30;
  env.COUNTRIES = "de,fr,nl,us";
  health.interval = plat.minutes 1;
}

{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "payments";
  env.CACHE_SECONDS = 
    (import /nixbench/data/platform/helpers.nix {
      lib = null;
      site = null;
    }).minutes
      30;
  env.COUNTRIES = "de,fr,nl,us";
  health.interval = plat.minutes 1;
}

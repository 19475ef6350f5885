{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.sidecars
  ];

  owner = "logistics";
  env.HOLD_MS = plat.minutes 10 * 1000;
  env.OFFSET = site.utcOffset;
  labels.wave = 2;
  sidecars = {
    share = [ "HOLD" ];
    run = {
      cache-warm = {
        after = [ "redis" ];
      };
      redis.percent = 25;
    };
  };
}

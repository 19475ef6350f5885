{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.sidecars
  ];

  owner = "logistics";
  env.HOLD_MS = plat.minutes 10 * 1000;
  env.OFFSET = site.utcOffset;
  labels.wave = "2";
  sidecars = {
    share = [ "HOLD_MS" ];
    run = {
      cache-warm = {
        priority = -1;
        image = "cache";
      };
      redis.memory = 64;
    };
  };
}

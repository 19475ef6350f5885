{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "logistics";
  env.HOLD_MS = plat.minutes 10 * 1000;
  env.OFFSET = site.utcOffset;
  labels.wave = 2;
}

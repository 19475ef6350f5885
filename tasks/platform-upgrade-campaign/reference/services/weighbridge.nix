{ profiles, site, ... }:
{
  imports = [ profiles.maintenance ];

  owner = "logistics";
  maintenance.windows = [
    {
      start = (36 + site.utcOffset) * 3600000;
      length = (11 - site.utcOffset) * 3600000;
    }
  ];
  env.UNIT = "kg";
}

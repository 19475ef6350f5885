{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.worker ];

  owner = "logistics";
  placement.spread = plat.production;
  replicas = 2;
  database = {
    enable = true;
    pool = if plat.production then 12 * builtins.length site.zones else 12;
  };
}

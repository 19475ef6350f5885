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
  replicas = if plat.production then 2 * builtins.length site.zones else 2;
  database = {
    enable = true;
    pool = 6;
  };
}

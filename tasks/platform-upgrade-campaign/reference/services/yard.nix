{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.worker
  ];

  owner = "logistics";
  placement.spread = plat.production;
  replicas = 2;
  database.pool = if plat.production then 6 * builtins.length site.zones else 6;
  database = {
    enable = true;
  };
}

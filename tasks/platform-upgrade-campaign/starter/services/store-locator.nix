{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "storefront";
  env.TILES = "https://tiles.${site.domain}/%z/%x/%y.png";
  env.RADIUS_KM = 25;
  resources.memory = plat.gigabytes 1;
}

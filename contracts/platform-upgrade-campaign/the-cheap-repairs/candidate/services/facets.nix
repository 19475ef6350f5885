{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "search";
  replicas = if plat.production then 4 else 1;
  env.UPSTREAM = plat.regionalHost "search-node";
  needs = [ "search-node" ];
}

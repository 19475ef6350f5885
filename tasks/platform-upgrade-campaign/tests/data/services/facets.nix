{ plat, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "search";
  replicas = plat.byTier 4 1;
  env.UPSTREAM = plat.host "search-node";
  needs = [ "search-node" ];
}

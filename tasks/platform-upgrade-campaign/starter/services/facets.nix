{ plat, profiles, ... }:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "search";
  replicas = plat.byTier 4 1;
  env.UPSTREAM = plat.host "search-node";
  needs = [ "search-node" ];
  autoscale = {
    max = 9;
    target = 60;
  };
}

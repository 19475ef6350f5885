{
  config,
  plat,
  profiles,
  ...
}:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "search";
  replicas = if plat.production then 4 else 1;
  env.UPSTREAM = plat.regionalHost "search-node";
  needs = [ "search-node" ];
  autoscale = {
    min = config.replicas;
    extra = 9 - config.replicas;
    headroom = 40;
    toZero = false;
  };
}

{
  config,
  profiles,
  site,
  ...
}:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "search";
  autoscale = {
    min = site.scale;
    max = 3;
    cooldown = 20;
  };
  env.PEERS_AT_MOST = config.autoscale.max;
}

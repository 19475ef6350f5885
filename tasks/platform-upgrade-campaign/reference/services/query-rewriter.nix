{
  config,
  lib,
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
    extra = lib.max 0 (3 - site.scale);
    settle = {
      up = "20m";
      down = "20m";
    };
  };
  env.PEERS_AT_MOST = 3;
}

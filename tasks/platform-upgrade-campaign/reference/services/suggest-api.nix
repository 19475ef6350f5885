{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "search";
  placement.spread = true;
  replicas = 2;
  autoscale.min = 2;
  autoscale.step = builtins.length site.zones;
}

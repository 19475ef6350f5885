{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.autoscale
  ];

  owner = "search";
  placement.spread = true;
  replicas = 2 * builtins.length site.zones;
  autoscale.step = "25%";
}

{ profiles, site, ... }:
{
  imports = [
    profiles.worker
    profiles.autoscale
  ];

  owner = "search";
  replicas = 4;
  autoscale = {
    max = 5 * site.scale;
    target = 85;
  };
}

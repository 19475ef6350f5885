{ profiles, site, ... }:
{
  imports = [
    profiles.worker
    profiles.autoscale
  ];

  owner = "search";
  replicas = 4;
  autoscale = {
    min = 4;
    extra = 5 * site.scale - 4;
    headroom = 15;
  };
}

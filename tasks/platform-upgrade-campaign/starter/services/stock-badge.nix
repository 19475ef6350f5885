{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.objectives
  ];

  owner = "storefront";
  objectives.latency = {
    p50 = 40;
    p995 = 10 * site.timeout;
  };
}

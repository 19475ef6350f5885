{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  database = {
    enable = true;
    pool = 4 * site.scale;
  };
  placement.spread = true;
  replicas = builtins.length site.zones;
}

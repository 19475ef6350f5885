{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "identity";
  database = {
    enable = true;
    pool = 4 * site.scale * builtins.length site.zones;
  };
  placement.spread = true;
  replicas = 1;
}

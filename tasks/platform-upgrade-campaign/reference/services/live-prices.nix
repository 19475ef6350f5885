{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/price/" = {
    ttl = 1000 * site.scale;
    missing = 1000 * site.scale;
    vary = [ "x-currency" ];
  };
}

{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/price/" = {
    ttl = site.scale;
    vary = [ "X-Currency" ];
  };
}

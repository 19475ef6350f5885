{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/recent" = {
    private = true;
    stale = site.timeout;
  };
}

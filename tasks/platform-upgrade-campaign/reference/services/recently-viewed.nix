{ profiles, site, ... }:
{
  imports = [
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/recent" = {
    cookies = [ "session" ];
    stale = 1000 * (60 + site.timeout);
  };
}

{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/recent" = {
    cookies = [ "session" ];
    stale = site.timeout;
  };
}

{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/c/" = {
    ttl = plat.minutes 5;
    stale = plat.minutes 10;
    query = [
      "page"
      "sort"
    ];
  };
}

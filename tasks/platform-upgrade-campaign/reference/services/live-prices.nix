{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.cache
  ];

  owner = "search";
  cache.paths."/price/" = {
    ttl = site.scale;
    vary = [ "x-currency" ];
  };
}

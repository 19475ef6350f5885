{ profiles, site, ... }:
{
  imports = [ profiles.outbound ];

  owner = "logistics";
  env = {
    PRIMARY = "https://maps.example.com/v2";
    FALLBACK = "http://osm.example.org:8080/search";
    CACHE = "https://cache.${site.domain}/geo";
  };
}

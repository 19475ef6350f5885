{ plat, site, ... }:
{
  owner = "identity";
  http.port = plat.port 61;
  http.rateLimit.requests = 2 * site.scale;
  env = {
    AUDIO = 1;
    STRICT = 0;
    LENGTH = 6;
  };
}

{ plat, site, ... }:
{
  owner = "identity";
  http.port = plat.port 61;
  http.rateLimit = 120 * site.scale;
  env = {
    AUDIO = true;
    STRICT = false;
    LENGTH = 6;
  };
}

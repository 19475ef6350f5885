{ plat, site, ... }:
{
  owner = "messaging";
  http.port = plat.port 110;
  run.directory = "/opt/templates";
  run.flags = {
    strict = true;
    locale = "en";
  };
  labels.tier = site.tier;
}

{ plat, site, ... }:
{
  owner = "logistics";
  http.port = plat.port 72;
  run.flags.docks = 6 * site.scale;
  env.SITE = site.name;
  volumes.data.path = "/srv/docks";
}

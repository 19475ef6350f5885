{ plat, site, ... }:
{
  owner = "payments";
  http.port = plat.port 12;
  http.routes."/render/".maxBody = "8Mi";
  volumes.fonts = {
    size = "2Gi";
    backup = false;
  };
  env.PAPER = if site.region == "us" then "letter" else "a4";
}

{ plat, site, ... }:
{
  owner = "payments";
  http.port = plat.port 12;
  http.routes."/render/".maxBody = 8192;
  volumes.fonts = {
    size = 2;
    backup = false;
  };
  env.PAPER = if site.region == "us" then "letter" else "a4";
}

{ plat, ... }:
{
  owner = "search";
  http.port = plat.port 46;
  health = {
    path = "/ready";
    interval = 30;
  };
}

{ plat, ... }:
{
  owner = "search";
  http.port = plat.port 44;
  run.flags = {
    fuzzy = true;
    personalise = false;
    max-results = 8;
  };
  log.sample = 100;
  health.path = "/ping";
}

{ plat, ... }:
{
  owner = "search";
  http.port = plat.port 44;
  run.flags = {
    fuzzy = true;
    personalise = null;
    max-results = 8;
  };
  log.sample = 1;
  health.path = "/ping";
}

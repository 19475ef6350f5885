{ plat, profiles, ... }:
{
  imports = [ profiles.objectives ];

  owner = "search";
  http.port = plat.port 44;
  run.flags = {
    fuzzy = true;
    personalise = false;
    max-results = 8;
  };
  log.sample = 100;
  health.path = "/ping";
  objectives = {
    availability = "99.99";
    days = 7;
    latency.p90 = 25;
  };
}

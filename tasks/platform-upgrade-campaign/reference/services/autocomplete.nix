{ plat, profiles, ... }:
{
  imports = [ profiles.objectives ];

  owner = "search";
  http.port = plat.port 44;
  run.flags = {
    fuzzy = true;
    personalise = null;
    max-results = 8;
  };
  log.sample = 1;
  health.path = "/ping";
  objectives = {
    nines = 4;
    weeks = 1;
    slow = [
      {
        perThousand = 100;
        over = 25;
      }
    ];
  };
}

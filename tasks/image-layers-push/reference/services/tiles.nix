{ datasets, ... }:
{
  description = "Serves map tiles";
  team = "network";
  tier = "standard";
  language = "rust";

  port = 8174;

  data = datasets.files "mbtiles";

  env = {
    LOG_LEVEL = "info";
  };

  resources = {
    cpus = 4;
    memory = 256;
  };
  scaling = {
    min = 2;
    max = 8;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/healthz";
    interval = 5;
    failures = 2;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    queueDepth = {
      above = 100;
      minutes = 5;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 15;
      severity = "ticket";
    };
  };
}

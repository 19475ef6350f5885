{ pkgs, datasets, ... }:
{
  description = "Plans van routes on the road graphs, around closures";
  team = "network";
  tier = "critical";
  language = "rust";

  port = 8124;
  calls = [
    "routing"
    "depots"
  ];

  tools = [ pkgs.proj ];
  debugInfo = true;
  data = datasets.files "roads|closures";

  env = {
    LOG_LEVEL = "info";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 30;
    failures = 5;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 2;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 5;
      severity = "page";
    };
    latencyMs = {
      above = 500;
      minutes = 2;
      severity = "ticket";
    };
  };
}

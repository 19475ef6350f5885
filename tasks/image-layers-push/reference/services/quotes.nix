{ datasets, ... }:
{
  description = "Prices a shipment by zone, with the day's fuel surcharge";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8082;
  calls = [
    "billing"
    "routing"
  ];

  data = datasets.files "zones|fuel";

  env = {
    LOG_LEVEL = "info";
    REDIS_URL = "redis://cache.internal/0";
    CALL_TIMEOUT_MS = "2000";
  };

  resources = {
    cpus = 4;
    memory = 1024;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 30;
    failures = 3;
  };

  alerts = {
    queueDepth = {
      above = 100;
      minutes = 2;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    latencyMs = {
      above = 200;
      minutes = 2;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 5;
      severity = "page";
    };
  };
}

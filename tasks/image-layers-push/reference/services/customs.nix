{ datasets, ... }:
{
  description = "Files declarations and works out duty";
  team = "finance";
  tier = "standard";
  language = "java";

  port = 8202;
  calls = [
    "customs"
    "parcels"
  ];

  data = datasets.files "hs-codes|duties";

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://customs@db.internal/customs";
    DATABASE_POOL = "20";
    CALL_TIMEOUT_MS = "2000";
  };

  resources = {
    cpus = 4;
    memory = 256;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 5;
  };

  alerts = {
    queueDepth = {
      above = 100;
      minutes = 2;
      severity = "ticket";
    };
    latencyMs = {
      above = 500;
      minutes = 15;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 5;
      severity = "ticket";
    };
  };
}

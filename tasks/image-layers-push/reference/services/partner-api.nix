{ ... }:
{
  description = "Serves GraphQL to partners";
  team = "experience";
  tier = "standard";
  language = "node";

  port = 8382;
  calls = [
    "orders"
    "tracking"
  ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://partner-api@db.internal/partner-api";
    DATABASE_POOL = "4";
    TZ = "Europe/London";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 4;
    memory = 1024;
  };
  scaling = {
    min = 2;
    max = 8;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 3;
  };

  alerts = {
    errorPercent = {
      above = 1;
      minutes = 15;
      severity = "ticket";
    };
    latencyMs = {
      above = 200;
      minutes = 2;
      severity = "ticket";
    };
    queueDepth = {
      above = 5000;
      minutes = 15;
      severity = "ticket";
    };
  };
}

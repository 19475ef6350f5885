{ datasets, ... }:
{
  description = "Keeps the double-entry books";
  team = "finance";
  tier = "critical";
  language = "java";

  port = 8190;

  data = datasets.files "schema";

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://ledger@db.internal/ledger";
    DATABASE_POOL = "20";
    TZ = "Europe/London";
  };

  resources = {
    cpus = 1;
    memory = 256;
  };
  scaling = {
    min = 3;
    max = 24;
    cpuPercent = 60;
  };
  health = {
    kind = "grpc";
    interval = 30;
    failures = 3;
  };

  alerts = {
    errorPercent = {
      above = 5;
      minutes = 5;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 5;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    latencyMs = {
      above = 1500;
      minutes = 2;
      severity = "page";
    };
  };
}

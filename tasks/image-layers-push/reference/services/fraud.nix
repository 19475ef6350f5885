{ pkgs, datasets, ... }:
{
  description = "Scores orders for fraud, by their content and their network";
  team = "insight";
  tier = "critical";
  language = "python";

  port = 8263;
  calls = [
    "orders"
    "billing"
  ];

  data = datasets.files "fraud" ++ [
    pkgs.geoip-asn
    pkgs.geoip-country
  ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://fraud@db.internal/fraud";
    DATABASE_POOL = "4";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 30;
    failures = 5;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    latencyMs = {
      above = 1500;
      minutes = 15;
      severity = "page";
    };
    errorPercent = {
      above = 2;
      minutes = 15;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 15;
      severity = "page";
    };
  };
}

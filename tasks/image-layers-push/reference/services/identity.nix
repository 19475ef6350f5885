{ pkgs, ... }:
{
  description = "Signs customers in, and tells them the city of each new sign-in";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8030;
  calls = [ "notify" ];

  debugInfo = true;
  data = [ pkgs.geoip-city ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://identity@db.internal/identity";
    DATABASE_POOL = "20";
    REDIS_URL = "redis://cache.internal/3";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 512;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 5;
  };

  alerts = {
    errorPercent = {
      above = 2;
      minutes = 5;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    latencyMs = {
      above = 500;
      minutes = 2;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "page";
    };
  };
}

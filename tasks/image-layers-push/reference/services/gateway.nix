{ pkgs, ... }:
{
  description = "Routes public API requests, and refuses those from embargoed countries";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8003;
  calls = [
    "orders"
    "parcels"
  ];

  data = [ pkgs.geoip-country ];

  env = {
    LOG_LEVEL = "warn";
    REDIS_URL = "redis://cache.internal/0";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 512;
  };
  scaling = {
    min = 3;
    max = 24;
    cpuPercent = 60;
  };
  health = {
    kind = "grpc";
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
      above = 5000;
      minutes = 5;
      severity = "page";
    };
    latencyMs = {
      above = 200;
      minutes = 15;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 5;
      severity = "page";
    };
  };
}

{ pkgs, ... }:
{
  description = "Counts requests by account and by network";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8112;

  data = [ pkgs.geoip-asn ];

  env = {
    LOG_LEVEL = "info";
    REDIS_URL = "redis://cache.internal/3";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 60;
  };
  health = {
    kind = "grpc";
    interval = 5;
    failures = 2;
  };

  alerts = {
    queueDepth = {
      above = 5000;
      minutes = 15;
      severity = "page";
    };
    errorPercent = {
      above = 2;
      minutes = 2;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 15;
      severity = "ticket";
    };
  };
}

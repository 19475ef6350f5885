{ ... }:
{
  description = "Ingests scans and van positions";
  team = "network";
  tier = "critical";
  language = "rust";

  port = 8131;
  calls = [ "parcels" ];

  env = {
    LOG_LEVEL = "info";
    KAFKA_BROKERS = "kafka.internal:9092";
    KAFKA_GROUP = "tracker";
    TZ = "Europe/Berlin";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 4;
    memory = 1024;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/healthz";
    interval = 10;
    failures = 3;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    errorPercent = {
      above = 1;
      minutes = 5;
      severity = "page";
    };
    queueDepth = {
      above = 5000;
      minutes = 5;
      severity = "ticket";
    };
    latencyMs = {
      above = 500;
      minutes = 2;
      severity = "page";
    };
  };
}

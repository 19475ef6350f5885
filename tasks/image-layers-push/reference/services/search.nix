{ ... }:
{
  description = "Searches orders and parcels";
  team = "network";
  tier = "standard";
  language = "rust";

  port = 8150;
  calls = [
    "search"
    "orders"
  ];

  env = {
    LOG_LEVEL = "info";
    KAFKA_BROKERS = "kafka.internal:9092";
    KAFKA_GROUP = "search";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 256;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 30;
    failures = 2;
  };

  alerts = {
    latencyMs = {
      above = 200;
      minutes = 5;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 15;
      severity = "ticket";
    };
  };
}

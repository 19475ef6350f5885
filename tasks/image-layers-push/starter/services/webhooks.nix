{ ... }:
{
  description = "Delivers events to customers' endpoints";
  team = "platform";
  tier = "standard";
  language = "go";

  port = 8050;
  calls = [ "orders" ];

  env = {
    LOG_LEVEL = "info";
    KAFKA_BROKERS = "kafka.internal:9092";
    KAFKA_GROUP = "webhooks";
    REDIS_URL = "redis://cache.internal/5";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 1024;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 70;
  };
  health = {
    kind = "grpc";
    interval = 10;
    failures = 5;
  };

  alerts = {
    errorPercent = {
      above = 2;
      minutes = 2;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 5;
      severity = "ticket";
    };
    latencyMs = {
      above = 200;
      minutes = 15;
      severity = "ticket";
    };
  };
}

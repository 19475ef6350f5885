{ ... }:
{
  description = "Keeps the state of each parcel";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8021;
  calls = [
    "parcels"
    "depots"
  ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://parcels@db.internal/parcels";
    DATABASE_POOL = "20";
    KAFKA_BROKERS = "kafka.internal:9092";
    KAFKA_GROUP = "parcels";
    TZ = "Europe/London";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 3;
    max = 24;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 5;
    failures = 5;
  };

  alerts = {
    latencyMs = {
      above = 500;
      minutes = 2;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "page";
    };
    queueDepth = {
      above = 5000;
      minutes = 2;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
  };
}

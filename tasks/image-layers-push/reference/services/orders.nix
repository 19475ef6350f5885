{ datasets, ... }:
{
  description = "Takes and amends shipping orders";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8013;
  calls = [
    "orders"
    "parcels"
    "billing"
  ];

  data = datasets.files "schema";

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://orders@db.internal/orders";
    DATABASE_POOL = "4";
    KAFKA_BROKERS = "kafka.internal:9092";
    KAFKA_GROUP = "orders";
    TZ = "Europe/London";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 1;
    memory = 1024;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 70;
  };
  health = {
    kind = "grpc";
    interval = 10;
    failures = 3;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 15;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 5;
      severity = "ticket";
    };
    latencyMs = {
      above = 200;
      minutes = 5;
      severity = "page";
    };
    errorPercent = {
      above = 5;
      minutes = 2;
      severity = "page";
    };
  };
}

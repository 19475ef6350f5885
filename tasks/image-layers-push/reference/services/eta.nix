{ datasets, ... }:
{
  description = "Predicts the time of delivery";
  team = "insight";
  tier = "critical";
  language = "python";

  port = 8250;
  calls = [
    "tracking"
    "routing"
  ];

  data = datasets.files "eta.bin";

  env = {
    LOG_LEVEL = "warn";
    TZ = "Europe/Berlin";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 256;
  };
  scaling = {
    min = 3;
    max = 6;
    cpuPercent = 70;
  };
  health = {
    kind = "grpc";
    interval = 5;
    failures = 5;
  };

  alerts = {
    queueDepth = {
      above = 5000;
      minutes = 2;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    latencyMs = {
      above = 500;
      minutes = 15;
      severity = "page";
    };
    errorPercent = {
      above = 1;
      minutes = 2;
      severity = "page";
    };
  };
}

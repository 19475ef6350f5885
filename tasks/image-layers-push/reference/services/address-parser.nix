{ datasets, ... }:
{
  description = "Splits free-form addresses into fields";
  team = "insight";
  tier = "standard";
  language = "python";

  port = 8274;
  calls = [ "search" ];

  data = datasets.files "address";

  env = {
    LOG_LEVEL = "info";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 256;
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
    restarts = {
      above = 3;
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

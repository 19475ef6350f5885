{ datasets, ... }:
{
  description = "Renders and sends mail";
  team = "experience";
  tier = "standard";
  language = "node";

  port = 8364;
  calls = [ "notify" ];

  data = datasets.files "mail|logos";

  env = {
    LOG_LEVEL = "warn";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 2;
    memory = 1024;
  };
  scaling = {
    min = 2;
    max = 8;
    cpuPercent = 80;
  };
  health = {
    kind = "grpc";
    interval = 10;
    failures = 3;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    queueDepth = {
      above = 5000;
      minutes = 5;
      severity = "ticket";
    };
  };
}

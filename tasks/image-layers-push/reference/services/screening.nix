{ datasets, ... }:
{
  description = "Checks senders and recipients against sanctions lists";
  team = "finance";
  tier = "critical";
  language = "java";

  port = 8214;
  calls = [ "customs" ];

  data = datasets.files "sanctions";

  env = {
    LOG_LEVEL = "warn";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 4096;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 5;
    failures = 5;
  };

  alerts = {
    errorPercent = {
      above = 5;
      minutes = 5;
      severity = "page";
    };
    queueDepth = {
      above = 100;
      minutes = 15;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    latencyMs = {
      above = 200;
      minutes = 15;
      severity = "ticket";
    };
  };
}

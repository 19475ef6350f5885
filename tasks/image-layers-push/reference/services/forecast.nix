{ datasets, ... }:
{
  description = "Forecasts each depot's volume";
  team = "insight";
  tier = "internal";
  language = "python";

  port = 8294;
  calls = [ "depots" ];

  data = datasets.files "demand";

  env = {
    LOG_LEVEL = "info";
    BUCKET = "parcelway-forecast";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 1;
    memory = 1024;
  };
  scaling = {
    min = 1;
    max = 8;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 10;
    failures = 5;
  };

  alerts = {
    queueDepth = {
      above = 5000;
      minutes = 15;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "ticket";
    };
  };
}

{ datasets, ... }:
{
  description = "Serves the page on which recipients follow a parcel";
  team = "experience";
  tier = "critical";
  language = "node";

  port = 8340;
  calls = [ "tracking" ];

  frontend = {
    packages = [
      "react"
      "maplibre"
    ];
    publicPath = "/static/track-page";
  };

  data = datasets.files "web.po";

  env = {
    LOG_LEVEL = "info";
    CALL_TIMEOUT_MS = "2000";
  };

  resources = {
    cpus = 1;
    memory = 512;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 2;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 5;
      severity = "page";
    };
    latencyMs = {
      above = 500;
      minutes = 15;
      severity = "ticket";
    };
    queueDepth = {
      above = 100;
      minutes = 15;
      severity = "ticket";
    };
  };
}

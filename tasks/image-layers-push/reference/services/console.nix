{ datasets, ... }:
{
  description = "Serves the staff console";
  team = "experience";
  tier = "internal";
  language = "node";

  port = 8353;
  calls = [
    "orders"
    "parcels"
    "depots"
    "customs"
  ];

  frontend = {
    packages = [
      "react"
      "charts"
      "monaco"
      "maplibre"
    ];
    publicPath = "/static/console";
  };

  data = datasets.files "web.po";

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://console@db.internal/console";
    DATABASE_POOL = "8";
    BUCKET = "parcelway-console";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 256;
  };
  scaling = {
    min = 1;
    max = 8;
    cpuPercent = 80;
  };
  health = {
    kind = "http";
    path = "/healthz";
    interval = 5;
    failures = 2;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "ticket";
    };
    latencyMs = {
      above = 200;
      minutes = 5;
      severity = "ticket";
    };
  };
}

{ datasets, ... }:
{
  description = "Serves the public site";
  team = "experience";
  tier = "critical";
  language = "node";

  port = 8334;
  calls = [
    "orders"
    "billing"
  ];

  frontend = {
    packages = [ "react" ];
    publicPath = "/static/storefront";
  };

  data = datasets.files "web.po|brand";

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://storefront@db.internal/storefront";
    DATABASE_POOL = "8";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 256;
  };
  scaling = {
    min = 3;
    max = 24;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 2;
  };

  alerts = {
    latencyMs = {
      above = 200;
      minutes = 2;
      severity = "page";
    };
    errorPercent = {
      above = 5;
      minutes = 5;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 5;
      severity = "page";
    };
    queueDepth = {
      above = 5000;
      minutes = 2;
      severity = "page";
    };
  };
}

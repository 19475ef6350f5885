{ pkgs, ... }:
{
  description = "Builds the operations reports from database dumps";
  team = "insight";
  tier = "internal";
  language = "python";

  port = 8313;

  tools = [ pkgs.postgresql ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://reports@db.internal/reports";
    DATABASE_POOL = "8";
    BUCKET = "parcelway-reports";
  };

  resources = {
    cpus = 2;
    memory = 4096;
  };
  scaling = {
    min = 1;
    max = 8;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 3;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
    errorPercent = {
      above = 2;
      minutes = 5;
      severity = "ticket";
    };
  };
}

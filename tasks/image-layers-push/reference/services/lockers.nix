{ pkgs, datasets, ... }:
{
  description = "Opens and books parcel lockers";
  team = "platform";
  tier = "standard";
  language = "go";

  port = 8094;
  calls = [ "parcels" ];

  tools = [
    pkgs.curl
    pkgs.jq
  ];
  data = datasets.files "uk.db";

  env = {
    LOG_LEVEL = "warn";
    DATABASE_URL = "postgres://lockers@db.internal/lockers";
    DATABASE_POOL = "8";
    TZ = "Europe/Berlin";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 4;
    memory = 512;
  };
  scaling = {
    min = 2;
    max = 8;
    cpuPercent = 70;
  };
  health = {
    kind = "exec";
    command = "curl -fs localhost:8094/status | jq -e .ok";
    interval = 30;
  };

  alerts = {
    queueDepth = {
      above = 100;
      minutes = 5;
      severity = "ticket";
    };
    latencyMs = {
      above = 1500;
      minutes = 15;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
  };
}

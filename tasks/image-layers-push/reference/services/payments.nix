{ pkgs, ... }:
{
  description = "Charges cards and reconciles payouts";
  team = "platform";
  tier = "critical";
  language = "go";

  port = 8041;
  calls = [
    "billing"
    "orders"
  ];

  tools = [ pkgs.gnupg ];
  linksRevision = true;

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://payments@db.internal/payments";
    DATABASE_POOL = "20";
    TZ = "Europe/Berlin";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 4;
    memory = 512;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 60;
  };
  health = {
    kind = "grpc";
    interval = 30;
    failures = 2;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 5;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    errorPercent = {
      above = 5;
      minutes = 5;
      severity = "page";
    };
    latencyMs = {
      above = 200;
      minutes = 2;
      severity = "ticket";
    };
  };
}

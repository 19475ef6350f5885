{ pkgs, ... }:
{
  description = "Pays couriers for their rounds";
  team = "finance";
  tier = "internal";
  language = "java";

  port = 8243;
  calls = [ "routing" ];

  tools = [ pkgs.gnupg ];
  extraSources = [ "services/ledger/domain.java" ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://payroll@db.internal/payroll";
    DATABASE_POOL = "4";
    TZ = "Europe/London";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 1;
    memory = 4096;
  };
  scaling = {
    min = 1;
    max = 2;
    cpuPercent = 80;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 2;
  };

  alerts = {
    errorPercent = {
      above = 1;
      minutes = 5;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
  };
}

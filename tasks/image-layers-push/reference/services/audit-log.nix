{ pkgs, ... }:
{
  description = "Seals the audit trail into cold storage";
  team = "platform";
  tier = "standard";
  language = "go";

  port = 8100;

  tools = [
    pkgs.awscli
    pkgs.gnupg
  ];

  env = {
    LOG_LEVEL = "warn";
    DATABASE_URL = "postgres://audit-log@db.internal/audit-log";
    DATABASE_POOL = "20";
    BUCKET = "parcelway-audit-log";
  };

  resources = {
    cpus = 2;
    memory = 4096;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 80;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 3;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
    errorPercent = {
      above = 5;
      minutes = 5;
      severity = "ticket";
    };
    queueDepth = {
      above = 100;
      minutes = 15;
      severity = "ticket";
    };
  };
}

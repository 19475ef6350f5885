{ pkgs, ... }:
{
  description = "Dumps the databases to object storage";
  team = "insight";
  tier = "internal";
  language = "python";

  port = 8323;

  tools = [
    pkgs.postgresql
    pkgs.awscli
    pkgs.curl
    pkgs.jq
    pkgs.gnupg
    pkgs.redis
  ];

  env = {
    LOG_LEVEL = "warn";
    DATABASE_URL = "postgres://backup@db.internal/backup";
    DATABASE_POOL = "8";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 1;
    max = 4;
    cpuPercent = 80;
  };
  health = {
    kind = "exec";
    command = "curl -fs localhost:8323/status | jq -e .ok";
    interval = 30;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 2;
      severity = "ticket";
    };
  };
}

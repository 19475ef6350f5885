{ pkgs, ... }:
{
  description = "Exchanges signed EDIFACT files with carriers over SFTP";
  team = "finance";
  tier = "standard";
  language = "java";

  port = 8221;
  calls = [
    "orders"
    "tracking"
  ];

  tools = [
    pkgs.openssh
    pkgs.gnupg
    pkgs.curl
    pkgs.jq
  ];

  env = {
    LOG_LEVEL = "info";
    BUCKET = "parcelway-edi";
    CALL_TIMEOUT_MS = "2000";
  };

  resources = {
    cpus = 1;
    memory = 4096;
  };
  scaling = {
    min = 2;
    max = 16;
    cpuPercent = 70;
  };
  health = {
    kind = "exec";
    command = "curl -fs localhost:8221/status | jq -e .ok";
    interval = 30;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
    queueDepth = {
      above = 5000;
      minutes = 2;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 5;
      severity = "ticket";
    };
  };
}

{ pkgs, unstable, ... }:
{
  description = "Mirrors manifests to and from the depots' file servers, in both directions";
  team = "platform";
  tier = "standard";
  language = "go";

  port = 8062;
  calls = [ "depots" ];

  tools = [
    unstable.rclone
    pkgs.openssh
  ];

  env = {
    LOG_LEVEL = "info";
    BUCKET = "parcelway-depot-sync";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 4;
    memory = 512;
  };
  scaling = {
    min = 2;
    max = 16;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 10;
    failures = 5;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 5;
      severity = "ticket";
    };
    latencyMs = {
      above = 500;
      minutes = 2;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
  };
}

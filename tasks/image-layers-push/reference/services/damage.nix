{ pkgs, datasets, ... }:
{
  description = "Finds damage in depot photos and videos";
  team = "insight";
  tier = "standard";
  language = "python";

  port = 8284;
  calls = [ "parcels" ];

  tools = [ pkgs.ffmpeg-headless ];
  data = datasets.files "damage";

  env = {
    LOG_LEVEL = "warn";
    CALL_TIMEOUT_MS = "5000";
  };

  resources = {
    cpus = 2;
    memory = 256;
  };
  scaling = {
    min = 2;
    max = 16;
    cpuPercent = 60;
  };
  health = {
    kind = "grpc";
    interval = 5;
    failures = 2;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 15;
      severity = "ticket";
    };
    errorPercent = {
      above = 5;
      minutes = 2;
      severity = "ticket";
    };
  };
}

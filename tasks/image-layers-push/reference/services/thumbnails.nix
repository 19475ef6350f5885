{ unstable, ... }:
{
  description = "Scales delivery photos and clips from door cameras";
  team = "network";
  tier = "standard";
  language = "rust";

  port = 8162;

  tools = [ unstable.ffmpeg-headless ];

  env = {
    LOG_LEVEL = "info";
  };

  resources = {
    cpus = 1;
    memory = 4096;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/healthz";
    interval = 10;
    failures = 3;
  };

  alerts = {
    restarts = {
      above = 3;
      minutes = 15;
      severity = "ticket";
    };
    queueDepth = {
      above = 5000;
      minutes = 15;
      severity = "ticket";
    };
    errorPercent = {
      above = 2;
      minutes = 2;
      severity = "ticket";
    };
  };
}

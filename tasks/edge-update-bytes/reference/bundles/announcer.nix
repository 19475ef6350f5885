{ class, ... }:
{
  unit = {
    Description = "Plays the recorded names of stops";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "local-fs.target"
      "network.target"
    ];
    User = "announcer";
    MemoryMax = "512M";
    CPUWeight = 20;
    TimeoutStopSec = 15;
    NoNewPrivileges = true;
    PrivateTmp = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9115;
      REGIONS = class.served;
    };
  };
}

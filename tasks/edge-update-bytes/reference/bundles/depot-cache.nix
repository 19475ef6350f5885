{ class, ... }:
{
  unit = {
    Description = "Collects the vehicles' journals overnight";
    Restart = "on-failure";
    RestartSec = 5;
    After = [
      "network.target"
      "time-sync.target"
    ];
    User = "depot-cache";
    MemoryMax = "128M";
    ProtectSystem = "strict";
    RuntimeDirectory = "depot-cache";
    WatchdogSec = 60;
    TimeoutStopSec = 15;
    LimitNOFILE = 4096;
    NoNewPrivileges = true;
    PrivateTmp = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9127;
      REGIONS = class.served;
    };
  };
}

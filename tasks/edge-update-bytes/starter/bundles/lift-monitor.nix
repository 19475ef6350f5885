{ ... }:
{
  unit = {
    Description = "Reports the state of lifts and escalators";
    Restart = "on-failure";
    RestartSec = 2;
    After = [
      "time-sync.target"
      "local-fs.target"
    ];
    User = "lift-monitor";
    MemoryMax = "64M";
    WatchdogSec = 60;
    ProtectSystem = "strict";
    CPUWeight = 20;
    TimeoutStopSec = 15;
    NoNewPrivileges = true;
    RuntimeDirectory = "lift-monitor";
    PrivateTmp = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9141;
    };
  };
}

{ ... }:
{
  unit = {
    Description = "Schedules the depot's chargers from a forecast of the next day";
    Restart = "always";
    RestartSec = 2;
    After = [
      "time-sync.target"
      "local-fs.target"
    ];
    User = "charging";
    MemoryMax = "64M";
    RuntimeDirectory = "charging";
    LimitNOFILE = 4096;
    ProtectHome = true;
    TimeoutStopSec = 15;
    CPUWeight = 20;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9128;
    };
  };
}

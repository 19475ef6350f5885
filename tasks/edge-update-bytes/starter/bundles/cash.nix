{ ... }:
{
  unit = {
    Description = "Counts coins and notes, and exports the audit";
    Restart = "on-failure";
    RestartSec = 2;
    After = [
      "dbus.service"
      "time-sync.target"
    ];
    User = "cash";
    MemoryMax = "32M";
    StateDirectory = "cash";
    LimitNOFILE = 4096;
    RuntimeDirectory = "cash";
    CPUWeight = 200;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9110;
    };
  };
}

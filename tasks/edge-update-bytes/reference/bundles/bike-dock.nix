{ ... }:
{
  unit = {
    Description = "Locks and releases hire bicycles";
    Restart = "always";
    RestartSec = 10;
    After = [ "dbus.service" ];
    User = "bike-dock";
    MemoryMax = "64M";
    LimitNOFILE = 4096;
    WatchdogSec = 30;
    ProtectSystem = "strict";
    RuntimeDirectory = "bike-dock";
    ProtectHome = true;
    Nice = 5;
    StateDirectory = "bike-dock";
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9130;
    };
  };
}

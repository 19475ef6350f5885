{ class, ... }:
{
  unit = {
    Description = "Guides the driver along the route";
    Restart = "always";
    RestartSec = 5;
    After = [ "time-sync.target" ];
    User = "navigation";
    MemoryMax = "64M";
    WatchdogSec = 60;
    RuntimeDirectory = "navigation";
    NoNewPrivileges = true;
    LimitNOFILE = 4096;
    PrivateTmp = true;
    ProtectHome = true;
    TimeoutStopSec = 15;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9118;
      REGIONS = class.served;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

{ class, ... }:
{
  unit = {
    Description = "Shows the operator's web page of disruptions";
    Restart = "always";
    RestartSec = 10;
    After = [ "local-fs.target" ];
    User = "status-page";
    MemoryMax = "512M";
    WatchdogSec = 60;
    Nice = 5;
    CPUWeight = 200;
    LimitNOFILE = 4096;
    ProtectHome = true;
    TimeoutStopSec = 15;
    StateDirectory = "status-page";
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9126;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

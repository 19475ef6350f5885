{ class, ... }:
{
  unit = {
    Description = "Draws the timetable on electronic paper";
    Restart = "always";
    RestartSec = 10;
    After = [
      "time-sync.target"
      "dbus.service"
    ];
    User = "paper-sign";
    MemoryMax = "32M";
    Nice = 5;
    PrivateTmp = true;
    NoNewPrivileges = true;
    TimeoutStopSec = 15;
    ProtectHome = true;
    LimitNOFILE = 4096;
    WatchdogSec = 30;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9112;
      REGIONS = class.served;
    };
  };
}

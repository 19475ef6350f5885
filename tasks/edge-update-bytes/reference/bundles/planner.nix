{ class, ... }:
{
  unit = {
    Description = "Plans journeys on a street map";
    Restart = "on-failure";
    RestartSec = 10;
    After = [
      "local-fs.target"
      "dbus.service"
    ];
    User = "planner";
    MemoryMax = "128M";
    NoNewPrivileges = true;
    LimitNOFILE = 4096;
    RuntimeDirectory = "planner";
    ProtectHome = true;
    WatchdogSec = 30;
    CPUWeight = 200;
    Nice = 10;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9114;
      REGIONS = class.served;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

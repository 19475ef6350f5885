{ ... }:
{
  unit = {
    Description = "Samples dust and nitrogen dioxide";
    Restart = "always";
    RestartSec = 5;
    After = [
      "dbus.service"
      "time-sync.target"
    ];
    User = "air-quality";
    MemoryMax = "32M";
    Nice = 10;
    StateDirectory = "air-quality";
    RuntimeDirectory = "air-quality";
    ProtectSystem = "strict";
    WatchdogSec = 60;
    ProtectHome = true;
    PrivateTmp = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9132;
    };
  };
}

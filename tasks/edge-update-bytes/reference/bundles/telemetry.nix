{ ... }:
{
  unit = {
    Description = "Reports health to the operations centre";
    Restart = "always";
    RestartSec = 1;
    After = [
      "dbus.service"
      "local-fs.target"
    ];
    User = "telemetry";
    MemoryMax = "256M";
    Nice = 10;
    CPUWeight = 20;
    WatchdogSec = 30;
    ProtectSystem = "strict";
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9100;
    };
  };
}

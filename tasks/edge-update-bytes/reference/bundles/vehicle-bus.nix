{ ... }:
{
  unit = {
    Description = "Reads doors, speed and charge from the vehicle";
    Restart = "always";
    RestartSec = 10;
    After = [
      "dbus.service"
      "time-sync.target"
    ];
    User = "vehicle-bus";
    MemoryMax = "64M";
    LimitNOFILE = 4096;
    ProtectSystem = "strict";
    CPUWeight = 200;
    StateDirectory = "vehicle-bus";
    NoNewPrivileges = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9120;
    };
  };
}

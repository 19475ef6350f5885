{ ... }:
{
  unit = {
    Description = "Connects a passenger to the control room by voice";
    Restart = "on-failure";
    RestartSec = 5;
    After = [
      "dbus.service"
      "local-fs.target"
    ];
    User = "intercom";
    MemoryMax = "512M";
    TimeoutStopSec = 15;
    Nice = 10;
    LimitNOFILE = 4096;
    NoNewPrivileges = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9117;
    };
  };
}

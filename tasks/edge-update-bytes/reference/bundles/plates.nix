{ class, ... }:
{
  unit = {
    Description = "Reads the plates of cars in bus lanes";
    Restart = "on-failure";
    RestartSec = 5;
    After = [ "dbus.service" ];
    User = "plates";
    MemoryMax = "256M";
    NoNewPrivileges = true;
    TimeoutStopSec = 15;
    StateDirectory = "plates";
    PrivateTmp = true;
    ProtectHome = true;
    LimitNOFILE = 4096;
    RuntimeDirectory = "plates";
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9122;
      ACCELERATOR = class.board.accelerator;
      FRAMES_PER_SECOND = 5;
    };
  };
}

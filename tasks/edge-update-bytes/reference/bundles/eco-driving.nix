{ class, ... }:
{
  unit = {
    Description = "Coaches the driver on braking and acceleration";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "time-sync.target"
      "network.target"
    ];
    User = "eco-driving";
    MemoryMax = "256M";
    NoNewPrivileges = true;
    ProtectHome = true;
    TimeoutStopSec = 15;
    StateDirectory = "eco-driving";
    PrivateTmp = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9134;
      ACCELERATOR = class.board.accelerator;
      FRAMES_PER_SECOND = 5;
    };
  };
}

{ class, ... }:
{
  unit = {
    Description = "Watches the track for people";
    Restart = "on-failure";
    RestartSec = 10;
    After = [ "dbus.service" ];
    User = "intrusion";
    MemoryMax = "256M";
    Nice = 5;
    TimeoutStopSec = 15;
    NoNewPrivileges = true;
    WatchdogSec = 60;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9123;
      ACCELERATOR = class.board.accelerator;
      FRAMES_PER_SECOND = 15;
    };
  };
}

{ ... }:
{
  unit = {
    Description = "Books vehicles into the washing plant";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "time-sync.target"
      "dbus.service"
    ];
    User = "washer";
    MemoryMax = "64M";
    PrivateTmp = true;
    CPUWeight = 20;
    TimeoutStopSec = 15;
    WatchdogSec = 30;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9140;
    };
  };
}

{ ... }:
{
  unit = {
    Description = "Wipes the card keys when the case is opened";
    Restart = "always";
    RestartSec = 10;
    After = [
      "network.target"
      "dbus.service"
    ];
    User = "tamper";
    MemoryMax = "512M";
    CPUWeight = 20;
    PrivateTmp = true;
    Nice = 10;
    TimeoutStopSec = 15;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9131;
    };
  };
}

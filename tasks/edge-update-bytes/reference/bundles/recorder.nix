{ ... }:
{
  unit = {
    Description = "Records the cameras' network streams, and encodes them again";
    Restart = "always";
    RestartSec = 10;
    After = [ "dbus.service" ];
    User = "recorder";
    MemoryMax = "512M";
    Nice = 10;
    StateDirectory = "recorder";
    RuntimeDirectory = "recorder";
    WatchdogSec = 10;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9124;
    };
  };
}

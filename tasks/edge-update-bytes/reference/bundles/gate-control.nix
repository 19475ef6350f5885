{ ... }:
{
  unit = {
    Description = "Drives the paddles and their safety beams";
    Restart = "always";
    RestartSec = 1;
    After = [ "dbus.service" ];
    User = "gate-control";
    MemoryMax = "128M";
    TimeoutStopSec = 15;
    Nice = 10;
    WatchdogSec = 10;
    LimitNOFILE = 4096;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9107;
    };
  };
}

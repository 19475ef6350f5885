{ class, ... }:
{
  unit = {
    Description = "Asks junctions for a green light when the vehicle is late";
    Restart = "always";
    RestartSec = 2;
    After = [ "local-fs.target" ];
    User = "signal-priority";
    MemoryMax = "32M";
    WatchdogSec = 30;
    ProtectSystem = "strict";
    Nice = 5;
    CPUWeight = 20;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9135;
      REGIONS = class.served;
    };
  };
}

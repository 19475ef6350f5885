{ class, ... }:
{
  unit = {
    Description = "Sells tickets on the touch screen";
    Restart = "always";
    RestartSec = 5;
    After = [ "network.target" ];
    User = "sales";
    MemoryMax = "64M";
    StateDirectory = "sales";
    CPUWeight = 20;
    TimeoutStopSec = 15;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9108;
      REGIONS = class.served;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

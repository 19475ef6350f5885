{ class, ... }:
{
  unit = {
    Description = "Shows the crew their duties and the handbook";
    Restart = "on-failure";
    RestartSec = 1;
    After = [ "time-sync.target" ];
    User = "duties";
    MemoryMax = "512M";
    StateDirectory = "duties";
    PrivateTmp = true;
    RuntimeDirectory = "duties";
    LimitNOFILE = 4096;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9119;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

{ class, ... }:
{
  unit = {
    Description = "Files reports of lost property";
    Restart = "always";
    RestartSec = 2;
    After = [ "time-sync.target" ];
    User = "lost-property";
    MemoryMax = "32M";
    CPUWeight = 200;
    StateDirectory = "lost-property";
    ProtectHome = true;
    Nice = 5;
    RuntimeDirectory = "lost-property";
    ProtectSystem = "strict";
    LimitNOFILE = 4096;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9138;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

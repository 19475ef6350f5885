{ class, ... }:
{
  unit = {
    Description = "Shows the next departures, with engineering works";
    Restart = "on-failure";
    RestartSec = 5;
    After = [
      "network.target"
      "local-fs.target"
    ];
    User = "departures";
    MemoryMax = "128M";
    RuntimeDirectory = "departures";
    NoNewPrivileges = true;
    StateDirectory = "departures";
    PrivateTmp = true;
    LimitNOFILE = 4096;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9111;
      REGIONS = class.served;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

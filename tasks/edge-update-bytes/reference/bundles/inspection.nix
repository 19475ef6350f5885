{ class, ... }:
{
  unit = {
    Description = "Checks tickets and issues penalty fares";
    Restart = "always";
    RestartSec = 2;
    After = [
      "dbus.service"
      "time-sync.target"
    ];
    User = "inspection";
    MemoryMax = "256M";
    ProtectSystem = "strict";
    TimeoutStopSec = 15;
    ProtectHome = true;
    Nice = 10;
    StateDirectory = "inspection";
    NoNewPrivileges = true;
    WatchdogSec = 30;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9125;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

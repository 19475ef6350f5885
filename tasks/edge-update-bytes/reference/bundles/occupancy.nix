{ class, ... }:
{
  unit = {
    Description = "Shows how full each carriage is";
    Restart = "on-failure";
    RestartSec = 5;
    After = [
      "network.target"
      "dbus.service"
    ];
    User = "occupancy";
    MemoryMax = "256M";
    ProtectHome = true;
    ProtectSystem = "strict";
    NoNewPrivileges = true;
    LimitNOFILE = 4096;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9137;
      LANGUAGES = class.languages;
      QT_QPA_PLATFORM = "wayland";
      SCREEN = class.screen;
    };
  };
}

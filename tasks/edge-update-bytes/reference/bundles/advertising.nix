{ ... }:
{
  unit = {
    Description = "Plays advertising and safety films";
    Restart = "on-failure";
    RestartSec = 5;
    After = [
      "local-fs.target"
      "dbus.service"
    ];
    User = "advertising";
    MemoryMax = "512M";
    ProtectHome = true;
    WatchdogSec = 10;
    CPUWeight = 20;
    ProtectSystem = "strict";
    PrivateTmp = true;
    LimitNOFILE = 4096;
    Nice = 10;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9113;
    };
  };
}

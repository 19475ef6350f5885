{ class, ... }:
{
  unit = {
    Description = "Prints tickets and receipts";
    Restart = "on-failure";
    RestartSec = 1;
    After = [ "time-sync.target" ];
    User = "receipts";
    MemoryMax = "64M";
    StateDirectory = "receipts";
    CPUWeight = 200;
    PrivateTmp = true;
    ProtectSystem = "strict";
    WatchdogSec = 30;
    NoNewPrivileges = true;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9109;
      LANGUAGES = class.languages;
    };
  };
}

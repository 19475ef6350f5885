{ class, ... }:
{
  unit = {
    Description = "Signs disruptions in the local sign languages";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "time-sync.target"
      "local-fs.target"
    ];
    User = "sign-language";
    MemoryMax = "32M";
    LimitNOFILE = 4096;
    NoNewPrivileges = true;
    WatchdogSec = 10;
    PrivateTmp = true;
    RuntimeDirectory = "sign-language";
    TimeoutStopSec = 15;
    ProtectSystem = "strict";
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9129;
      REGIONS = class.served;
    };
  };
}

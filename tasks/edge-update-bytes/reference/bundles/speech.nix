{ class, ... }:
{
  unit = {
    Description = "Reads disruptions aloud in the local languages";
    Restart = "on-failure";
    RestartSec = 2;
    After = [ "network.target" ];
    User = "speech";
    MemoryMax = "32M";
    PrivateTmp = true;
    WatchdogSec = 60;
    StateDirectory = "speech";
    ProtectSystem = "strict";
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9116;
      LANGUAGES = class.languages;
    };
  };
}

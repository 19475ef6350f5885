{ class, ... }:
{
  unit = {
    Description = "Runs the captive portal, which filters by a list of domains";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "local-fs.target"
      "network.target"
    ];
    User = "passenger-wifi";
    MemoryMax = "128M";
    PrivateTmp = true;
    ProtectHome = true;
    ProtectSystem = "strict";
    NoNewPrivileges = true;
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9133;
      LANGUAGES = class.languages;
    };
  };
}

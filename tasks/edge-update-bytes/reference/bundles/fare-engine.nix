{ class, ... }:
{
  content = [ "fares" ];
  unit = {
    Description = "Works out fares in the regions served";
    Restart = "on-failure";
    RestartSec = 1;
    After = [
      "local-fs.target"
      "dbus.service"
    ];
    User = "fare-engine";
    MemoryMax = "512M";
    PrivateTmp = true;
    LimitNOFILE = 4096;
    ProtectSystem = "strict";
    RuntimeDirectory = "fare-engine";
    StateDirectory = "fare-engine";
    CPUWeight = 20;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9105;
      REGIONS = class.served;
    };
  };
}

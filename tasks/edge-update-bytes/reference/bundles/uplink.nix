{ ... }:
{
  unit = {
    Description = "Keeps the mobile link and the tunnel up";
    Restart = "always";
    RestartSec = 10;
    After = [
      "network.target"
      "local-fs.target"
    ];
    User = "uplink";
    MemoryMax = "256M";
    LimitNOFILE = 4096;
    RuntimeDirectory = "uplink";
    NoNewPrivileges = true;
    ProtectHome = true;
    StateDirectory = "uplink";
    PrivateTmp = true;
    TimeoutStopSec = 15;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9101;
    };
  };
}

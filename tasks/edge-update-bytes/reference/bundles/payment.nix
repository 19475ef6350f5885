{ ... }:
{
  unit = {
    Description = "Takes bank cards";
    Restart = "always";
    RestartSec = 1;
    After = [ "time-sync.target" ];
    User = "payment";
    MemoryMax = "64M";
    StateDirectory = "payment";
    PrivateTmp = true;
    TimeoutStopSec = 15;
    Nice = 10;
    ProtectHome = true;
    RuntimeDirectory = "payment";
    NoNewPrivileges = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9104;
    };
  };
}

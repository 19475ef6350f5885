{ ... }:
{
  unit = {
    Description = "Feeds the induction loop, and hearing aids over Bluetooth";
    Restart = "on-failure";
    RestartSec = 2;
    After = [ "time-sync.target" ];
    User = "hearing-loop";
    MemoryMax = "256M";
    WatchdogSec = 30;
    CPUWeight = 200;
    StateDirectory = "hearing-loop";
    PrivateTmp = true;
    LimitNOFILE = 4096;
    NoNewPrivileges = true;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9136;
    };
  };
}

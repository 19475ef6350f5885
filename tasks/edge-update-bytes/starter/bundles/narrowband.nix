{ ... }:
{
  unit = {
    Description = "Polls the operations centre over NB-IoT";
    Restart = "on-failure";
    RestartSec = 10;
    After = [ "local-fs.target" ];
    User = "narrowband";
    MemoryMax = "512M";
    LimitNOFILE = 4096;
    WatchdogSec = 10;
    RuntimeDirectory = "narrowband";
    CPUWeight = 200;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9102;
    };
  };
}

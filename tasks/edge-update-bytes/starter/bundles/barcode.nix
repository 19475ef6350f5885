{ ... }:
{
  unit = {
    Description = "Reads printed and mobile tickets from the scanner";
    Restart = "always";
    RestartSec = 2;
    After = [ "network.target" ];
    User = "barcode";
    MemoryMax = "64M";
    CPUWeight = 20;
    Nice = 5;
    RuntimeDirectory = "barcode";
    LimitNOFILE = 4096;
    NoNewPrivileges = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9106;
    };
  };
}

{ ... }:
{
  unit = {
    Description = "Reads travel cards, and refuses blocked cards and passes";
    Restart = "on-failure";
    RestartSec = 10;
    After = [
      "dbus.service"
      "network.target"
    ];
    User = "card-reader";
    MemoryMax = "256M";
    TimeoutStopSec = 15;
    LimitNOFILE = 4096;
    StateDirectory = "card-reader";
    Nice = 5;
    RuntimeDirectory = "card-reader";
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9103;
    };
  };
}

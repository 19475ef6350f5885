{ ... }:
{
  unit = {
    Description = "Lets the support desk see the screen";
    Restart = "always";
    RestartSec = 1;
    After = [
      "time-sync.target"
      "dbus.service"
    ];
    User = "remote-screen";
    MemoryMax = "128M";
    NoNewPrivileges = true;
    StateDirectory = "remote-screen";
    PrivateTmp = true;
    ProtectHome = true;
    Environment = {
      LOG_LEVEL = "info";
      METRICS_PORT = 9139;
    };
  };
}

{ class, ... }:
{
  unit = {
    Description = "Counts passengers at the doors";
    Restart = "always";
    RestartSec = 1;
    After = [
      "local-fs.target"
      "dbus.service"
    ];
    User = "counting";
    MemoryMax = "256M";
    PrivateTmp = true;
    ProtectHome = true;
    Nice = 5;
    NoNewPrivileges = true;
    RuntimeDirectory = "counting";
    Environment = {
      LOG_LEVEL = "warn";
      METRICS_PORT = 9121;
      ACCELERATOR = class.board.accelerator;
      FRAMES_PER_SECOND = 10;
    };
  };
}

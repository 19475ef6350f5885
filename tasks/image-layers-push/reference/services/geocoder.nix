{
  pkgs,
  unstable,
  datasets,
  ...
}:
{
  description = "Turns addresses into coordinates";
  team = "network";
  tier = "standard";
  language = "rust";

  port = 8144;
  calls = [ "search" ];

  tools = [ pkgs.proj ];
  toolchain = unstable.rustc;
  data = datasets.files "postcodes";

  env = {
    LOG_LEVEL = "info";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 1;
    memory = 4096;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 5;
    failures = 2;
  };

  alerts = {
    latencyMs = {
      above = 1500;
      minutes = 15;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 5;
      severity = "ticket";
    };
    errorPercent = {
      above = 2;
      minutes = 5;
      severity = "ticket";
    };
  };
}

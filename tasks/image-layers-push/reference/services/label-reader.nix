{ pkgs, datasets, ... }:
{
  description = "Reads English and German paper labels";
  team = "insight";
  tier = "standard";
  language = "python";

  port = 8304;
  calls = [ "parcels" ];

  tools = [
    pkgs.tesseract
    pkgs.ghostscript
  ];
  data = datasets.shares pkgs.tessdata [
    "eng"
    "deu"
  ];

  env = {
    LOG_LEVEL = "warn";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 1;
    memory = 1024;
  };
  scaling = {
    min = 2;
    max = 4;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 5;
  };

  alerts = {
    queueDepth = {
      above = 5000;
      minutes = 15;
      severity = "ticket";
    };
    latencyMs = {
      above = 1500;
      minutes = 5;
      severity = "ticket";
    };
    errorPercent = {
      above = 1;
      minutes = 2;
      severity = "ticket";
    };
  };
}

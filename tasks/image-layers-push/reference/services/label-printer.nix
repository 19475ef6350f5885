{ pkgs, datasets, ... }:
{
  description = "Renders shipping labels for every country in a browser";
  team = "experience";
  tier = "critical";
  language = "node";

  port = 8370;
  calls = [ "parcels" ];

  tools = [
    pkgs.chromium
    pkgs.ghostscript
  ];
  data =
    datasets.files "labels"
    ++ [ pkgs.barcode-fonts ]
    ++ datasets.shares pkgs.noto-fonts [
      "latin"
      "greek"
      "arabic"
      "cjk"
    ];

  env = {
    LOG_LEVEL = "info";
    CALL_TIMEOUT_MS = "800";
  };

  resources = {
    cpus = 1;
    memory = 256;
  };
  scaling = {
    min = 3;
    max = 24;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 3;
  };

  alerts = {
    queueDepth = {
      above = 5000;
      minutes = 5;
      severity = "page";
    };
    memoryPercent = {
      above = 90;
      minutes = 2;
      severity = "page";
    };
    errorPercent = {
      above = 5;
      minutes = 2;
      severity = "page";
    };
    latencyMs = {
      above = 200;
      minutes = 15;
      severity = "page";
    };
  };
}

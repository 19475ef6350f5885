{ pkgs, datasets, ... }:
{
  description = "Exports monthly statements as spreadsheets";
  team = "finance";
  tier = "internal";
  language = "java";

  port = 8231;

  runtime = pkgs.jre;
  data = datasets.shares pkgs.noto-fonts [ "latin" ] ++ datasets.shares pkgs.glibc-locales [ "pl" ];

  env = {
    LOG_LEVEL = "warn";
    BUCKET = "parcelway-statements";
  };

  resources = {
    cpus = 1;
    memory = 1024;
  };
  scaling = {
    min = 1;
    max = 8;
    cpuPercent = 60;
  };
  health = {
    kind = "http";
    path = "/ready";
    interval = 10;
    failures = 3;
  };

  alerts = {
    errorPercent = {
      above = 2;
      minutes = 5;
      severity = "ticket";
    };
    queueDepth = {
      above = 100;
      minutes = 2;
      severity = "ticket";
    };
  };
}

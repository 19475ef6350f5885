{ pkgs, datasets, ... }:
{
  description = "Issues invoices as PDF, in European scripts";
  team = "finance";
  tier = "critical";
  language = "java";

  port = 8180;
  calls = [ "orders" ];

  tools = [ pkgs.qpdf ];
  runtime = pkgs.jre;
  data =
    datasets.files "invoices|logos"
    ++ datasets.shares pkgs.noto-fonts [
      "latin"
      "greek"
    ]
    ++ datasets.shares pkgs.glibc-locales [
      "de"
      "fr"
    ];

  env = {
    LOG_LEVEL = "info";
    DATABASE_URL = "postgres://invoicing@db.internal/invoicing";
    DATABASE_POOL = "4";
    TZ = "Europe/Berlin";
    CALL_TIMEOUT_MS = "250";
  };

  resources = {
    cpus = 4;
    memory = 1024;
  };
  scaling = {
    min = 3;
    max = 12;
    cpuPercent = 70;
  };
  health = {
    kind = "grpc";
    interval = 30;
    failures = 3;
  };

  alerts = {
    memoryPercent = {
      above = 90;
      minutes = 5;
      severity = "page";
    };
    latencyMs = {
      above = 200;
      minutes = 15;
      severity = "page";
    };
    restarts = {
      above = 3;
      minutes = 15;
      severity = "page";
    };
    errorPercent = {
      above = 1;
      minutes = 5;
      severity = "ticket";
    };
  };
}

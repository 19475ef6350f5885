{ pkgs, ... }:
{
  description = "Serves the API guides, and installs the SDKs that its examples run on";
  team = "experience";
  tier = "internal";
  language = "node";

  port = 8394;

  frontend = {
    packages = [
      "react"
      "monaco"
    ];
    publicPath = "/static/dev-portal";
  };

  tools = [ pkgs.git-minimal ];
  toolchain = pkgs.nodejs;

  env = {
    LOG_LEVEL = "warn";
  };

  resources = {
    cpus = 4;
    memory = 4096;
  };
  scaling = {
    min = 1;
    max = 2;
    cpuPercent = 80;
  };
  health = {
    kind = "http";
    path = "/healthz";
    interval = 10;
    failures = 5;
  };

  alerts = {
    latencyMs = {
      above = 1500;
      minutes = 5;
      severity = "ticket";
    };
    restarts = {
      above = 3;
      minutes = 2;
      severity = "ticket";
    };
  };
}

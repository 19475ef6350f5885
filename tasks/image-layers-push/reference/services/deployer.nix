{ pkgs, unstable, ... }:
{
  description = "Applies the environments' Git repository to the clusters";
  team = "platform";
  tier = "internal";
  language = "go";

  port = 8073;

  tools = [
    pkgs.kubectl
    pkgs.git-minimal
  ];
  toolchain = unstable.go;
  linksRevision = true;

  env = {
    LOG_LEVEL = "info";
  };

  resources = {
    cpus = 1;
    memory = 256;
  };
  scaling = {
    min = 1;
    max = 2;
    cpuPercent = 70;
  };
  health = {
    kind = "http";
    path = "/-/live";
    interval = 10;
    failures = 2;
  };

  alerts = {
    queueDepth = {
      above = 100;
      minutes = 5;
      severity = "ticket";
    };
    memoryPercent = {
      above = 90;
      minutes = 15;
      severity = "ticket";
    };
  };
}

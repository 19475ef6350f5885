{ plat, profiles, ... }:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  run.flags = {
    to = "${plat.host "logs"}:5044";
    compress = true;
    verify = plat.production;
  };
  ports.metrics = plat.port 130;
  metrics.enable = true;
  sandbox = {
    calls = [ "~process" ];
    writable = [
      "/var/log"
      "/var/log/journal"
    ];
  };
}

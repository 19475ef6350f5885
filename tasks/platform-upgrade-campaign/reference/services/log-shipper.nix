{
  lib,
  plat,
  profiles,
  ...
}:
{
  imports = [ profiles.sandbox ];

  owner = "infrastructure";
  run.flags = {
    to = "${plat.regionalHost "logs"}:5044";
    compress = true;
    verify = lib.mkIf plat.production true;
  };
  ports.metrics = plat.port 130;
  metrics.enable = true;
  sandbox = {
    calls = [ "network" ];
    preset = "strict";
    writable = [
      "/var/log"
      "/tmp"
    ];
  };
}

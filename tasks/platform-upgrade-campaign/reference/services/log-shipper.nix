{ plat, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.sandbox
  ];

  owner = "infrastructure";
  run.flags = {
    to = "${plat.host "logs"}:5044";
    compress = true;
    verify = plat.production;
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

{ lib, site, ... }:
{
  owner = "infrastructure";
  ports.ssh = 22;
  firewall.allow = lib.mkForce (site.adminNets ++ [ "198.51.100.7/32" ]);
  run.command = [
    "sshd"
    "-D"
  ];
  alerts.logins = {
    metric = "failed_logins";
    threshold = 21;
    window = 60000;
  };
}

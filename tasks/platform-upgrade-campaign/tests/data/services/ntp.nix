{ site, ... }:
{
  owner = "infrastructure";
  udpPorts.ntp = 123;
  run.command = [
    "chronyd"
    "-d"
  ];
  run.user = "chrony";
  firewall.allow = site.adminNets ++ [ site.appNet ];
}

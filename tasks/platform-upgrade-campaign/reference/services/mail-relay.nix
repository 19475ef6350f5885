{ plat, site, ... }:
import ../with-v4.nix {
  owner = "messaging";
  ports.smtp = [
    25
    587
  ];
  firewall.allow = [ site.appNet ] ++ site.adminNets;
  volumes.spool = { };
  env.HELO = plat.host "mail";
}

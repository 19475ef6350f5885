{ plat, site, ... }:
{
  owner = "messaging";
  ports.smtp = [
    25
    587
  ];
  firewall.allow = [ site.appNet ] ++ site.adminNets;
  volumes.spool.backup = true;
  env.HELO = if plat.production then "mail.eu.shop.example" else "mail.us.stage.example";
}

{ profiles, site, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns = {
    zone = "corp.${site.domain}";
    ttl = 3600;
    records = [
      {
        name = "jump";
        ttl = 3600;
        values = [ site.bastion ];
      }
      {
        name = "ssh";
        type = "CNAME";
        values = [ "jump.corp.${site.domain}" ];
      }
    ];
  };
}

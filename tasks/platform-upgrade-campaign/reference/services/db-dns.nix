{ profiles, site, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "db";
      type = "CNAME";
      values = [ site.dbHost ];
    }
    {
      name = "legacy-db";
      values = [ "192.0.2.14" ];
      ttl = 60;
    }
  ];
}

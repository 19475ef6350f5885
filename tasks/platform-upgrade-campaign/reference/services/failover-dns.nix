{
  profiles,
  site,
  lib,
  ...
}:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "active";
      type = "CNAME";
      values = [ "${site.name}.${site.domain}" ];
      ttl = lib.max 60 (2 * site.timeout);
    }
    {
      name = "cdn";
      type = "CNAME";
      values = [ "edge.example.net" ];
    }
  ];
}

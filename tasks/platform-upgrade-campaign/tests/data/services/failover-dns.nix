{ profiles, site, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "active";
      type = "CNAME";
      values = [ "${site.name}" ];
      ttl = 2 * site.timeout;
    }
    {
      name = "cdn";
      type = "CNAME";
      values = [ "edge.example.net." ];
    }
  ];
}

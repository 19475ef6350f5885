{ profiles, site, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "_spf";
      type = "TXT";
      values = [ "v=spf1 ${toString (map (net: "ip4:${net}") site.adminNets)} -all" ];
    }
  ];
}

{ profiles, site, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "";
      type = "MX";
      values = [
        "10 mx1.${site.domain}."
        "20 backup.example.net."
      ];
    }
  ];
}

{ profiles, ... }:
{
  imports = [ profiles.dns ];

  owner = "infrastructure";
  dns.records = [
    {
      name = "@";
      type = "MX";
      values = [
        "mx1"
        "backup.example.net."
      ];
    }
  ];
}

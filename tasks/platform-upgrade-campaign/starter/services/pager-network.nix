{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [
        "network"
        "@carrier-noc"
      ];
    }
    { who = [ "lead" ]; }
  ];
}

{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [
        "network"
      ];
    }
    {
      who = [ "carrier-noc" ];
      external = true;
    }
    {
      who = [ "lead" ];
      wait = 15;
    }
  ];
}

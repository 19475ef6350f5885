{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels = [
    { who = [ "primary" ]; }
    {
      who = [ "secondary" ];
      wait = 5;
    }
    {
      who = [ "manager" ];
      wait = 25;
    }
  ];
  oncall.phoneFrom = 5;
}

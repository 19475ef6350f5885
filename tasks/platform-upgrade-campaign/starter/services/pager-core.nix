{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [ "primary" ];
      wait = 5;
    }
    {
      who = [ "secondary" ];
      wait = 20;
    }
    { who = [ "manager" ]; }
  ];
}

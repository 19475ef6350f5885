{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.repeat = 2;
  oncall.levels = [
    {
      who = [ "storage" ];
      wait = 30;
    }
  ];
}

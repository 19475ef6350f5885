{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.oncall
  ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [ "primary" ];
    }
    {
      who = [ "secondary" ];
      wait = 5;
    }
    {
      who = [ "manager" ];
      wait = 25;
    }
  ];
}

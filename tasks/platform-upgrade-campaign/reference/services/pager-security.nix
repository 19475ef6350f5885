{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.oncall
  ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [ "security" ];
      wait = 0;
    }
    {
      who = [ "ciso" ];
      external = true;
    }
    {
      who = [ "lead" ];
      wait = site.timeout;
    }
  ];
}

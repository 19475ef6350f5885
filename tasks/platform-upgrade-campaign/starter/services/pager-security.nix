{ profiles, site, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels = [
    {
      who = [ "security" ];
      wait = 0;
    }
    {
      who = [ "@ciso" ];
      wait = site.timeout;
    }
    { who = [ "lead" ]; }
  ];
}

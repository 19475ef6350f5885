{ profiles, ... }:
{
  imports = [ profiles.oncall ];

  owner = "infrastructure";
  oncall.levels =
    map
      (wait: {
        who = [ "storage" ];
        inherit wait;
      })
      [
        0
        30
        60
      ];
}

{ lib, ... }:
{
  imports = [ ./pager-core.nix ];

  owner = "infrastructure";
  oncall.levels = lib.mkAfter [
    {
      who = [ "duty-director" ];
      wait = 40;
      external = true;
    }
  ];
  labels.season = "peak";
}

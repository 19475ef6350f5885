{ lib, ... }:
{
  imports = [ ./pager-core.nix ];

  owner = "infrastructure";
  oncall.levels = lib.mkAfter [
    {
      who = [ "duty-director" ];
      external = true;
      wait = 40;
    }
  ];
  labels.season = "peak";
}

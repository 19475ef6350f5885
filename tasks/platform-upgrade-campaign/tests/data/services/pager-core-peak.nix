{ lib, ... }:
{
  imports = [ ./pager-core.nix ];

  owner = "infrastructure";
  oncall.levels = lib.mkAfter [ { who = [ "@duty-director" ]; } ];
  labels.season = "peak";
}

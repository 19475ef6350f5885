{ lib, site, ... }:
{
  imports = [ ./push.nix ];

  owner = "messaging";
  replicas = lib.mkForce (lib.max 3 site.scale);
  alerts.failures.window = "30m";
  run.flags.quiet-hours = "22,7";
}

{ lib, ... }:
{
  imports = [ ./locker-firmware.nix ];

  owner = "logistics";
  rollout.fleet = lib.mkForce 9;
  rollout.minutes = 60;
}

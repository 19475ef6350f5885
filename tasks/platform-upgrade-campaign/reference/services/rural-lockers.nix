{ lib, ... }:
{
  imports = [ ./locker-firmware.nix ];

  owner = "logistics";
  rollout.fleet = lib.mkForce 9;
  rollout.pause = 1800000;
  rollout.steps = lib.mkForce [
    12
    45
  ];
}

{ lib, ... }:
{
  imports = [ ./locker-firmware.nix ];

  owner = "logistics";
  rollout.fleet = lib.mkForce 9;
  rollout.pause = "30m";
  rollout.steps = lib.mkForce [
    1
    4
  ];
}

{ lib, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.worker
    profiles.retry
  ];

  owner = "messaging";
  run.stopTimeout = lib.mkForce 45;
  env.QUOTA_WARNING = "80%%";
  env.SENDER = "SHOP";
  needs = [ "broker" ];
  retry = {
    count = 7;
    on = [
      429
      503
    ];
  };
}

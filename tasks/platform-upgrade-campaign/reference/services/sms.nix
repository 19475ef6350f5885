{ lib, profiles, ... }:
{
  imports = [
    profiles.worker
    profiles.retry
  ];

  owner = "messaging";
  run.stopTimeout = lib.mkForce "45s";
  env.QUOTA_WARNING = "80%";
  env.SENDER = "SHOP";
  needs = [ "broker" ];
  retry = {
    attempts = 8;
    on = [
      429
      503
    ];
    cap = "1m";
  };
}

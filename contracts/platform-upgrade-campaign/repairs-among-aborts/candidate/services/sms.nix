{ lib, profiles, ... }:
{
  imports = [ profiles.worker ];

  owner = "messaging";
  run.stopTimeout = lib.mkForce "45s";
  env.QUOTA_WARNING = "80%";
  env.SENDER = "SHOP";
  needs = [ "broker" ];
}

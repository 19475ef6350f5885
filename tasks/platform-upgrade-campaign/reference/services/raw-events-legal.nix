{ lib, ... }:
{
  imports = [ ./raw-events.nix ];

  owner = "data";
  buckets.named.raw-events = {
    oldVersions = 9;
    expires = lib.mkForce null;
  };
  labels.hold = "legal";
}

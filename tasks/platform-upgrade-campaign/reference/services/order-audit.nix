{ lib, ... }:
{
  imports = [ ./order-events.nix ];

  owner = "data";
  topics.declared.orders.perZone = lib.mkForce false;
  topics.declared.orders.partitions = lib.mkForce 1;
  labels.scope = "audit";
}

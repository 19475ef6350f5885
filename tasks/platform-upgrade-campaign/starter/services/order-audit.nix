{
  imports = [ ./order-events.nix ];

  owner = "data";
  topics.declared.orders.ordered = true;
  labels.scope = "audit";
}

{
  imports = [ ./raw-events.nix ];

  owner = "data";
  buckets.named.raw_events.keep = true;
  labels.hold = "legal";
}

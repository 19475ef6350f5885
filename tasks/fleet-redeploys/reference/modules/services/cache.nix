{
  fleet,
  placement,
  host,
  ...
}:
{
  redis.settings = {
    maxmemory = fleet.roundUp 1000 165 (host.memory / 2 + 1);
    meet = fleet.addresses (fleet.oldest 1 (fleet.without host (fleet.withRole [ "cache" ])));
    slot = placement.slotsOn host;
  };
}

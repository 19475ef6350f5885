{
  fleet,
  placement,
  host,
  ...
}:
{
  redis.settings = {
    maxmemory = host.memory * 7 / 10;
    meet = fleet.addresses (fleet.without host (fleet.withRole [ "cache" ]));
    slot = placement.slotsOn host;
  };
}

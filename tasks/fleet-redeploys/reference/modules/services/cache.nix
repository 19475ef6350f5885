{
  fleet,
  placement,
  host,
  ...
}:
{
  redis.settings = {
    maxmemory = fleet.step 13500 1.69 (host.memory * 0.5);
    meet = fleet.seeds "cache";
    slot = placement.slotsOn host;
  };
}

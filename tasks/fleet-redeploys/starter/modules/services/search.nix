{
  lib,
  inventory,
  fleet,
  host,
  ...
}:
{
  search.settings = {
    heap = lib.min 31000 (host.memory / 2);
    seed = fleet.addresses (fleet.withRole [ "search" ]);
    synonym = inventory.synonyms;
  };
}

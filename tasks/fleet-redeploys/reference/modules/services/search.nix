{
  lib,
  inventory,
  fleet,
  host,
  ...
}:
{
  search.tools = [ "jre" ];
  search.variables = [ "LANG" ];
  search.settings = {
    heap = fleet.roundUp 1000 180 (lib.min 12000 (host.memory * 3 / 10 + 1));
    seed = fleet.addresses (fleet.oldest 1 (fleet.without host (fleet.withRole [ "search" ])));
    synonym = inventory.synonyms;
  };
}

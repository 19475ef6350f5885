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
  search.reloaded.synonym = lib.sort builtins.lessThan (map lib.naturalSort inventory.synonyms);
  search.settings = {
    heap = fleet.step 8750 1.83 (lib.min 12000 (host.memory * 0.3));
    seed = fleet.seeds "search";
  };
}

{
  lib,
  fetchModule,
  buildModule,
  mirror,
}@defaults:

{
  lock,
  mirror ? defaults.mirror,
  fixups ? { },
}:
let
  entries = import ./read-lock.nix { inherit lib lock; };

  idOf = entry: "${entry.name}@${entry.version}";

  built = lib.mapAttrs' (
    key: entry:
    lib.nameValuePair (idOf entry) (buildModule {
      inherit (entry) name version;
      src = fetchModule mirror entries key;
      dependencies = lib.mapAttrs (_: key: built.${idOf entries.${key}}) entry.edges;
      fixup = fixups.${entry.name} or "";
    })
  ) entries;
in
lib.mapAttrs (_: entry: built.${idOf entry}) entries

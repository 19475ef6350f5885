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

  build =
    seen: key:
    buildModule {
      inherit (entries.${key}) name version;
      src = fetchModule mirror entries key;
      dependencies = lib.mapAttrs (_: build (seen ++ [ key ])) (
        lib.filterAttrs (_: target: !lib.elem target (seen ++ [ key ])) entries.${key}.edges
      );
      fixup = fixups.${entries.${key}.name} or "";
    };
in
lib.mapAttrs (key: _: build [ ] key) entries

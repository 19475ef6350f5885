# Crates in waves that can be built side by side, each with the longest chain of work that waits for it.
{
  lib,
  util,
  packages,
  byId,
  ...
}:
let
  crates = lib.filter (package: package.ecosystem == "cargo") packages;

  waves =
    done: waiting:
    let
      parts = lib.partition (crate: lib.all (id: lib.elem id done) crate.dependencies) waiting;
    in
    lib.optionals (parts.right != [ ]) (
      [ parts.right ] ++ waves (done ++ lib.catAttrs "id" parts.right) parts.wrong
    );

  dependents = crate: lib.filter (other: lib.elem crate.id other.dependencies) crates;
  chain = crate: chains.${crate.id};
  chains = lib.flip lib.mapAttrs byId (
    _: crate: crate.size + util.lists.maximum (map chain (dependents crate))
  );
in
map (map (crate: {
  inherit (crate) id;
  priority = chain crate;
})) (waves [ ] crates)

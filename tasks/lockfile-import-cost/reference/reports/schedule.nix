# Crates in waves that can be built side by side, each with the longest chain of work that waits for it.
{
  lib,
  util,
  packages,
  byId,
  users,
  ...
}:
with lib;
let
  crates = lib.filter (package: package.ecosystem == "cargo") packages;

  waves =
    done: waiting:
    let
      parts = lib.partition (crate: lib.all (id: elem id done) crate.dependencies) waiting;
    in
    lib.optionals (parts.right != [ ]) (
      [ parts.right ] ++ waves (done ++ catAttrs "id" parts.right) parts.wrong
    );

  chain = mapAttrs (
    id: crate: crate.size + util.lists.maximum (map (user: chain.${user}) users.${id} or [ ])
  ) byId;
in
map (map (crate: {
  inherit (crate) id;
  priority = chain.${crate.id};
})) (waves [ ] crates)

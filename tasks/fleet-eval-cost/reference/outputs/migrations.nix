# The order in which database migrations run: always the first by name of those that are ready.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory) migrations;

  order =
    done:
    let
      isDone = name: lib.elem name done;
      ready = lib.filter (name: !isDone name && lib.all isDone migrations.${name}) (
        lib.attrNames migrations
      );
    in
    if ready == [ ] then done else order (done ++ [ (lib.head ready) ]);

  run = order [ ];
in
{
  inherit run;
  blocked = lib.subtractLists run (lib.attrNames migrations);
}

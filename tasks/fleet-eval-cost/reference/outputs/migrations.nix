# The order in which database migrations run: always the first by name of those that are ready.
{ lib, fleet, ... }:
let
  inherit (fleet.inventory) migrations;

  order =
    waiting:
    let
      ready = lib.filter (
        name: lib.all (other: migrations ? ${other} && !waiting ? ${other}) migrations.${name}
      ) (lib.attrNames waiting);
    in
    if ready == [ ] then
      [ ]
    else
      [ (lib.head ready) ] ++ order (removeAttrs waiting [ (lib.head ready) ]);

  run = order migrations;
in
{
  inherit run;
  blocked = lib.subtractLists run (lib.attrNames migrations);
}

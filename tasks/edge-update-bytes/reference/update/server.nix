# Each cohort's needs are patched where that saves most. The costliest cohorts get packs of their own,
# and the others share one with their class.
{ lib, limits, ... }:
{ cohorts, patchSize }:
let
  sum = lib.foldl' builtins.add 0;
  idOf = need: need.base + need.path;

  needsOf =
    cohort:
    let
      held = lib.groupBy (item: item.name) (lib.attrValues cohort.has);
      chance = 100 * lib.length cohort.installed / (lib.last cohort.installed + 1);
    in
    map (item: rec {
      inherit (item) path transfer;
      base = (lib.head (held.${item.name} or [ item ])).path;
      weight = cohort.devices * chance;
      saving = if base == path then 0 else transfer - patchSize base path;
    }) (lib.attrValues (removeAttrs cohort.wants (lib.attrNames cohort.has)));
  needs = lib.mapAttrs (_: needsOf) cohorts;

  offers = lib.mapAttrsToList (id: same: rec {
    inherit id;
    inherit (lib.head same) transfer saving;
    worth = sum (lib.catAttrs "weight" same) * saving / transfer;
  }) (lib.groupBy idOf (lib.filter (need: need.saving > 0) (lib.concatLists (lib.attrValues needs))));

  chosen = lib.foldl' (
    taken: offer:
    if offer.transfer > taken.room then
      taken
    else
      taken
      // {
        room = taken.room - offer.transfer;
        ${offer.id} = true;
      }
  ) { room = limits.patchedBytes; } (lib.sortOn (offer: -offer.worth) offers);

  items = lib.mapAttrs (
    _:
    map (need: {
      inherit (need) path;
      base = if chosen ? ${idOf need} then need.base else null;
    })
  ) needs;
  cost = name: sum (map (need: need.weight * need.transfer) needs.${name});
  ranked = lib.sortOn (name: -(cost name)) (lib.attrNames cohorts);

  groupsFor =
    count:
    let
      groups = lib.groupBy (
        name: if lib.elem name (lib.take count ranked) then name else cohorts.${name}.class
      ) ranked;
    in
    if lib.length (lib.attrNames groups) > limits.packs then groupsFor (count - 1) else groups;
in
lib.mapAttrs (_: names: lib.unique (lib.concatMap (name: items.${name}) names)) (
  groupsFor limits.packs
)

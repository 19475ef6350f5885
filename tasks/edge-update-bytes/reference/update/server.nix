# Picks the patches that save most within the limit, gives each cohort a pack, and joins the packs
# that are most alike until few enough are left.
{
  lib,
  limits,
  release,
  ...
}:
{ cohorts, patchSize }:
with lib;
let
  sum = foldl' add 0;
  least = cost: items: head (sortOn cost items);

  fleet = mapAttrsToList (
    name: cohort:
    let
      held = groupBy (old: old.name) (attrValues cohort.has);

      # How often such cohorts woke in the recorded quarter, by the releases that they had missed.
      missed = if release.number == 2 then 2 else min 2 (release.number - 1 - last cohort.installed);
      chance =
        if release.number == 12 then
          1.0
        else if hasSuffix "a" name then
          0.95
        else
          elemAt (
            if hasSuffix "b" name then
              [
                0.28
                0.63
                0.8
              ]
            else
              [
                0.1
                0.2
                0.27
              ]
          ) missed;
    in
    rec {
      inherit (cohort) class;
      id = "<${class}${toString cohort.devices}>";
      # The devices that we expect to wake.
      weight = cohort.devices * chance;
      needs = map (
        new:
        new
        // {
          inherit weight;
          bytes = new.transfer;
          offers = genAttrs (catAttrs "path" held.${new.name} or [ ]) (base: patchSize base new.path);
        }
      ) (attrValues (removeAttrs cohort.wants (attrNames cohort.has)));
    }
  ) cohorts;

  # The patches to one path, each with the change in bytes that it adds to those before.
  patchesFor =
    needs:
    let
      changes = zipAttrsWith (_: sum) (
        map (need: mapAttrs (_: bytes: need.weight * min 0 (bytes - need.bytes)) need.offers) needs
      );
      base = least (base: changes.${base}) (attrNames changes);
    in
    optionals (changes != { } && changes.${base} < 0) (
      [
        (
          head needs
          // {
            inherit base;
            change = changes.${base};
          }
        )
      ]
      ++ patchesFor (
        map (need: need // { bytes = min need.bytes need.offers.${base} or need.bytes; }) needs
      )
    );

  made =
    foldl'
      (
        made: patch:
        if patch.transfer > made.left then
          made
        else
          made
          // {
            left = made.left - patch.transfer;
            ${patch.base + patch.path} = true;
          }
      )
      { left = limits.patchedBytes; }
      (
        sortOn (patch: patch.change / patch.transfer) (
          concatMap patchesFor (
            attrValues (groupBy (need: need.path) (concatMap (cohort: cohort.needs) fleet))
          )
        )
      );

  itemFor =
    need:
    least (item: item.bytes) (
      [ need ]
      ++ concatMap (
        base:
        optional (made ? ${base + need.path}) (
          need
          // {
            inherit base;
            bytes = need.offers.${base};
          }
        )
      ) (attrNames need.offers)
    );

  cost = pack: pack.weight * sum (catAttrs "bytes" (attrValues pack.items));
  join =
    a: b:
    let
      all = a.items // b.items;
      joined = a // {
        id = a.id + b.id;
        weight = a.weight + b.weight;
        # A path that goes whole needs no patch.
        items = filterAttrs (_: item: !(item ? base && all ? ${item.path})) all;
        parts = [
          a.id
          b.id
        ];
        waste = cost joined - cost a - cost b;
      };
    in
    joined;

  # Busy packs of different classes are not worth trying.
  joinsOf =
    packs: a: map (join a) (filter (b: a.class == b.class || a.weight + b.weight < 160) packs);
  insert = state: pack: {
    packs = state.packs ++ [ pack ];
    joins = state.joins ++ joinsOf state.packs pack;
  };
  shrink =
    { packs, joins }:
    let
      best = least (pack: pack.waste) joins;
      untouched = id: !elem id best.parts;
    in
    if length packs <= limits.packs then
      packs
    else
      shrink (
        insert {
          packs = filter (pack: untouched pack.id) packs;
          joins = filter (pack: all untouched pack.parts) joins;
        } best
      );

  ownPacks = map (
    cohort:
    cohort
    // {
      items = genAttrs' (map itemFor cohort.needs) (
        item: nameValuePair (item.base or "" + item.path) item
      );
    }
  ) fleet;
in
genAttrs' (shrink (
  foldl' insert {
    packs = [ ];
    joins = [ ];
  } ownPacks
)) (pack: nameValuePair pack.id (attrValues pack.items))

# Reuses the layers that the registry has, and divides the rest by how widely it is shared.
{
  lib,
  limits,
  published,
  ...
}:
images:
let
  keyed = map (item: {
    key = item.outPath;
    inherit item;
  });

  closureOf =
    roots:
    lib.catAttrs "item" (
      builtins.genericClosure {
        startSet = keyed roots;
        operator = { item, ... }: keyed item.references;
      }
    );

  closures = lib.mapAttrs (
    _: image:
    map (item: {
      path = item.outPath;
      inherit (item) size;
    }) (closureOf image.contents)
  ) images;
  users = lib.groupBy (item: item.path) (lib.concatLists (lib.attrValues closures));
  bytes = lib.foldl' (total: item: total + item.size) 0;
  index = items: lib.listToAttrs (map (item: lib.nameValuePair item.path item) items);
  pack = items: {
    items = index items;
    size = bytes items;
  };
  previous = if published == [ ] then { } else lib.head published;

  reuse =
    pool: wanted: spare: slots:
    let
      offers = map (layer: rec {
        inherit layer;
        gain = bytes (lib.attrValues (builtins.intersectAttrs layer.items wanted));
        waste = layer.size - gain;
      }) pool;
      useful = lib.filter (offer: offer.waste <= spare && offer.gain > 4000000) offers;
      best = lib.head (lib.sort (a: b: a.gain - 3 * a.waste > b.gain - 3 * b.waste) useful);
    in
    if slots <= 2 || useful == [ ] then
      divide (lib.attrValues wanted) slots
    else
      [ best.layer ]
      ++ reuse (lib.catAttrs "layer" useful) (removeAttrs wanted (lib.attrNames best.layer.items)) (
        spare - best.waste
      ) (slots - 1);

  divide =
    items: slots:
    let
      groups = lib.sort (a: b: bytes a > bytes b) (
        lib.attrValues (
          lib.groupBy (
            item:
            let
              count = lib.length users.${item.path};
            in
            if item.size < 5000000 && count < 30 then
              "small"
            else if count > 30 then
              "all"
            else if item.size > 30000000 then
              item.path
            else if count > 1 then
              "shared"
            else
              "own"
          ) items
        )
      );
    in
    map pack (
      lib.filter (group: group != [ ]) (
        lib.take (slots - 1) groups ++ [ (lib.concatLists (lib.drop (slots - 1) groups)) ]
      )
    );

  add =
    done: name:
    let
      wanted = index closures.${name};
      layers = reuse (
        done.pool ++ map pack (previous.${name} or [ ])
      ) wanted limits.spareBytes limits.layers;
    in
    {
      pool = lib.take 24 (layers ++ done.pool);
      layers = done.layers // {
        ${name} = map (layer: lib.attrNames layer.items) layers;
      };
    };
in
(lib.foldl' add {
  pool = [ ];
  layers = { };
} (lib.attrNames images)).layers

# Keeps the published layers that still serve, gives every other path a layer of its own, and then
# merges layers, cheapest first, until each image has few enough.
{
  lib,
  limits,
  published,
  release,
  ...
}:
images:
with builtins;
let
  sum = foldl' add 0;
  bytes = items: sum (catAttrs "size" items);
  setOf = keys: lib.genAttrs keys (_: 0);
  keyed = map (item: item // { key = item.outPath; });
  closure =
    roots:
    genericClosure {
      startSet = keyed roots;
      operator = item: keyed item.references;
    };

  # About how likely a path is to change in a release, by the first pattern that its name matches.
  riskOf =
    name:
    let
      is = pattern: match pattern name != null;
    in
    if is ".*(flags.json|closures.bin|csv)" then
      1.7
    else if is ".*(aws-sdk|boto3|experiments.proto|web.po|stories.ts|-program)" then
      0.85
    else if
      is "geoip.*|.*(app.ts|lists.db|fraud.bin|eta.bin|campaign.tar|mail.tar|sql|next|puppeteer|index.md|archive-main.java)"
    then
      0.8
    else if
      is ".*(main.*|yaml|po|components.ts|duties.db|awscli|chromium|imagemagick|fastapi|fastify)"
    then
      0.27
    else if
      is "(java|node|python|maps|models|web)-.*|.*domain.*|curl|otel-agent|cacert|tzdata|kubectl|rclone"
    then
      0.095
    else if is "glibc|start|passwd|os-release" then
      0.001
    else
      0.04;

  needs = mapAttrs (_: image: groupBy (item: item.key) (closure image.contents)) images;
  atoms = mapAttrs (key: found: rec {
    item = head found;
    inherit (item) size;
    paths = [ key ];
    risk = riskOf item.name;
    # A small path can go stale in its layer, as spare bytes.
    own = if risk > 1.5 then risk else risk * lib.min 1 (0.22 + size / 11.0e6);
    inherited = sum (map (other: atoms.${other.key}.risk) (closure item.references));
  }) (lib.mergeAttrsList (attrValues needs));

  # The bytes that a layer is expected to cost, now and later.
  horizon = 0.65 * (12.3 - lib.min 12 release.number);
  cost =
    pushes: size: hazard:
    size * (pushes + horizon - horizon / (1 + hazard * (1 + 0.68 * hazard)));
  group = pushes: parts: rec {
    paths = concatMap (part: part.paths) parts;
    size = bytes parts;
    own = sum (catAttrs "own" parts);
    inherited = foldl' lib.max 0 (catAttrs "inherited" parts);
    price = cost pushes size (own + inherited);
  };

  previous = lib.optionalAttrs (published != [ ]) (head published);
  holders = groupBy (layer: toString (catAttrs "path" layer)) (concatLists (attrValues previous));

  # Each image's layers before any merge.
  initial = mapAttrs (
    name: need:
    let
      stale = layer: bytes (filter (item: !need ? ${item.path}) layer);
      keep =
        state: layer:
        let
          whole = catAttrs "path" layer;
          spare = stale layer;
        in
        if
          spare > state.spare
          || spare * (1.9 + 0.4 * horizon * length holders.${toString whole}) >= bytes layer
        then
          state
        else
          {
            spare = state.spare - spare;
            left = removeAttrs state.left whole;
            kept = state.kept ++ [
              (group 0 (map (path: atoms.${path}) (filter (path: need ? ${path}) whole)) // { inherit whole; })
            ];
          };
      result = foldl' keep {
        spare = limits.spareBytes;
        left = need;
        kept = [ ];
      } (lib.sortOn (layer: (1.0e5 + stale layer) / bytes layer) previous.${name} or [ ]);
    in
    map (layer: layer // { users = name; }) (
      result.kept ++ map (key: group 1 [ atoms.${key} ]) (attrNames result.left)
    )
  ) needs;

  # `queue` has the images that may be too full, each with what its best merge cost when last seen.
  merge =
    layers: queue:
    let
      next = head queue;
      split = partition (layer: layer.users ? ${next.name}) layers;
      pairs = list: if list == [ ] then [ ] else map (pair (head list)) (tail list) ++ pairs (tail list);
      pair =
        a: b:
        let
          both = intersectAttrs a.users b.users;
          count = length (attrNames both);
          price = cost 1 (a.size + b.size) (a.own + b.own + lib.max a.inherited b.inherited);
          saved = x: if x.count == count then x.price else 0;
        in
        {
          inherit a b;
          users = both;
          score = (price - saved a - saved b) / count;
        };
      best = foldl' (x: y: if y.score < x.score then y else x) { score = 1.0e20; } (pairs split.right);
      rest =
        layer:
        let
          left = removeAttrs layer.users (attrNames best.users);
        in
        if layer.paths != best.a.paths && layer.paths != best.b.paths then
          [ layer ]
        else
          lib.optional (left != { }) (usedBy left layer);
    in
    if queue == [ ] then
      layers
    else if length split.right <= limits.layers then
      merge layers (tail queue)
    else if best.score > next.score then
      merge layers (lib.sortOn (x: x.score) (tail queue ++ [ (next // { score = best.score * 1.1; }) ]))
    else
      merge (
        split.wrong
        ++ concatMap rest split.right
        ++ [
          (usedBy best.users (
            group 1 [
              best.a
              best.b
            ]
          ))
        ]
      ) queue;

  usedBy =
    users: layer:
    layer
    // {
      inherit users;
      count = length (attrNames users);
    };

  merged =
    merge
      (map (same: usedBy (setOf (catAttrs "users" same)) (head same)) (
        attrValues (
          groupBy (layer: toString (layer.whole or layer.paths)) (concatLists (attrValues initial))
        )
      ))
      (
        map (name: {
          inherit name;
          score = 3.0e5;
        }) (attrNames images)
      );
in
mapAttrs (
  name: image:
  let
    layers = filter (layer: layer.users ? ${name}) merged;
  in
  {
    inherit (image) config contents;
    layers = map (layer: layer.whole or layer.paths) layers;
  }
) images

# Cargo's feature resolution. A feature turns on "other", "dependency/feature" (which also brings in an
# optional dependency), "dependency?/feature" (which does not), or "dep:dependency".
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  dependenciesOn =
    platform: name:
    filter (
      dependency: util.cfg.holds (dependency.when or null) platform
    ) site.components.${name}.dependencies;

  parse =
    text:
    let
      parts = util.paths.split text;
    in
    if hasPrefix "dep:" text then
      {
        dependency = removePrefix "dep:" text;
        brings = true;
        features = [ ];
      }
    else if length parts == 1 then
      { own = text; }
    else
      {
        dependency = removeSuffix "?" (head parts);
        brings = !hasSuffix "?" (head parts);
        features = tail parts;
      };

  # For each platform and component, a lazy tree with a node for each list of features.
  trees = util.platform.memo (
    platform:
    let
      find = mapAttrs (
        name: component:
        let
          dependencies = dependenciesOn platform name;
          node = features: effects: rec {
            next = mapAttrs (
              feature: _: node (features ++ [ feature ]) (effects ++ parsed.${name}.${feature})
            ) component.features;
            active = filter (
              dependency:
              !(dependency.optional or false)
              || any (effect: effect.dependency or null == dependency.name && effect.brings) effects
            ) dependencies;
            own = util.sets.sorted (features ++ catAttrs "own" effects);
            demands = [
              { ${name} = own; }
            ]
            ++ map (dependency: {
              ${dependency.name} =
                dependency.features or [ ]
                ++ optional (dependency.defaults or true) "default"
                ++ concatMap (
                  effect: optionals (effect.dependency or null == dependency.name) effect.features
                ) effects;
            }) active;
            entry = {
              inherit features;
              dependencies = catAttrs "name" active;
            };
            enabled = if own == features then features else (find.${name} own).enabled;
            plan = settle { ${name} = enabled; };
          };
        in
        foldl' (node: feature: node.next.${feature} or (throw "${name} has no feature ${feature}")) (
          node [ ] [ ]
        )
      ) site.components;
      settle =
        state:
        let
          nodes = mapAttrs (name: find.${name}) state;
          next = zipAttrsWith (_: lists: attrNames (groupBy id (concatLists lists))) (
            concatLists (catAttrs "demands" (attrValues nodes))
          );
        in
        if next == state then mapAttrs (_: node: node.entry) nodes else settle next;
    in
    find
  );
  parsed = mapAttrs (_: component: mapAttrs (_: map parse) component.features) site.components;
in
{
  # `plan` has the components that a build of `root` takes, each with its features and its
  # dependencies. It follows from `enabled`, the features that end up on in `root` itself.
  resolve =
    platform: root: features:
    (trees platform.system).${root} features;
}

# Cargo's feature resolution. A feature turns on "other", "dependency/feature" (which also brings in an
# optional dependency), "dependency?/feature" (which does not), or "dep:dependency".
{
  lib,
  util,
  site,
  ...
}:
let
  dependenciesOn =
    platform: name:
    lib.filter (
      dependency: util.cfg.holds (dependency.when or null) platform
    ) site.components.${name}.dependencies;

  parse =
    text:
    let
      parts = lib.splitString "/" text;
    in
    if lib.hasPrefix "dep:" text then
      {
        dependency = lib.removePrefix "dep:" text;
        brings = true;
        features = [ ];
      }
    else if lib.length parts == 1 then
      { own = text; }
    else
      {
        dependency = lib.removeSuffix "?" (lib.head parts);
        brings = !lib.hasSuffix "?" (lib.head parts);
        features = lib.tail parts;
      };

  effectsOf =
    name:
    lib.concatMap (
      feature:
      map parse (
        site.components.${name}.features.${feature} or (throw "${name} has no feature ${feature}")
      )
    );

  active =
    platform: name: features:
    let
      effects = effectsOf name features;
    in
    lib.filter (
      dependency:
      !(dependency.optional or false)
      || lib.any (effect: effect.dependency or null == dependency.name && effect.brings) effects
    ) (dependenciesOn platform name);

  demands =
    platform: name: features:
    let
      effects = effectsOf name features;
    in
    [ { ${name} = features ++ lib.catAttrs "own" effects; } ]
    ++ map (dependency: {
      ${dependency.name} =
        dependency.features or [ ]
        ++ lib.optional (dependency.defaults or true) "default"
        ++ lib.concatMap (
          effect: lib.optionals (effect.dependency or null == dependency.name) effect.features
        ) effects;
    }) (active platform name features);

  step =
    platform: state:
    lib.zipAttrsWith (_: lists: util.sets.sorted (lib.concatLists lists)) (
      lib.concatLists (lib.mapAttrsToList (demands platform) state)
    );
in
{
  # The components that a build of `root` takes, each with its features and its dependencies.
  resolve =
    platform: root: features:
    lib.mapAttrs (name: enabled: {
      features = enabled;
      dependencies = map (dependency: dependency.name) (active platform name enabled);
    }) (lib.converge (step platform) { ${root} = features; });
}

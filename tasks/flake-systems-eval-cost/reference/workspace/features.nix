# Cargo's feature resolution. A feature turns on "other", "dependency/feature" (which also brings in an
# optional dependency), "dependency?/feature" (which does not), or "dep:dependency".
{
  lib,
  util,
  site,
  ...
}:
let
  conditional = lib.mapAttrs (
    _: component:
    map (
      dependency: dependency // { holds = util.cfg.holds (dependency.when or null); }
    ) component.dependencies
  ) site.components;
  dependenciesOn =
    platform: name: lib.filter (dependency: dependency.holds platform) conditional.${name};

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

  effects = lib.mapAttrs (
    _: component: lib.mapAttrs (_: map parse) component.features
  ) site.components;
  effectsOf =
    name:
    lib.concatMap (feature: effects.${name}.${feature} or (throw "${name} has no feature ${feature}"));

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

  settle =
    platform: state: changed:
    let
      wanted = lib.zipAttrsWith (
        name: lists: util.sets.sorted (state.${name} or [ ] ++ lib.concatLists lists)
      ) (lib.concatMap (name: demands platform name state.${name}) changed);
    in
    if changed == [ ] then
      state
    else
      settle platform (state // wanted) (
        lib.filter (name: state.${name} or null != wanted.${name}) (lib.attrNames wanted)
      );
in
{
  # The components that a build of `root` takes, each with its features and its dependencies.
  resolve =
    platform: root: features:
    lib.mapAttrs (name: enabled: {
      features = enabled;
      dependencies = map (dependency: dependency.name) (active platform name enabled);
    }) (settle platform { ${root} = features; } [ root ]);
}

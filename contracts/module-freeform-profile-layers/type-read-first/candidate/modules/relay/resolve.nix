{ lib }:
name: layers:
let
  inherit (lib) types;
  isSection = import ./is-section.nix;

  # Each definition carries its layer as its file.
  order = [
    "default"
    "profile"
    "role"
    "host"
  ];
  rank = definition: lib.lists.findFirstIndex (layer: layer == definition.file) null order;
  highest = definitions: lib.foldl' lib.max (-1) (map rank definitions);

  # What the module system leaves of some definitions, in its order.
  surviving =
    definitions:
    map (it: { inherit (it) file value; }) (lib.mergeDefinitions [ name ] types.raw definitions).defsFinal;

  # A list of plain sets, with the properties around them moved onto their settings.
  spread =
    value:
    let
      wrap = lib.mapAttrs (_: content: value // { inherit content; });
    in
    if value._type or null == "merge" then
      lib.concatMap spread value.contents
    else if value ? _type then
      map wrap (spread value.content)
    else
      [ value ];

  mergeSection =
    path: schema: definitions:
    lib.zipAttrsWith (key: merge (path ++ [ key ]) (schema.${key} or { })) (
      map (definition: lib.mapAttrs (_: value: definition // { inherit value; }) definition.value) definitions
    );

  merge =
    path: schema: definitions:
    let
      active = surviving definitions;
      unsetAt = highest (lib.filter (it: it.value == null) active);
      live = lib.filter (it: if highest active == unsetAt then rank it == unsetAt else rank it > unsetAt) active;
      all = test: lib.all (it: test it.value) live;

      value =
        if all isNull then
          null
        else if all isSection then
          mergeSection path (lib.optionalAttrs (!lib.isOptionType schema) schema) live
        else if all lib.isList then
          lib.concatMap (it: lib.concatMap (element path it.file) it.value) live
        else if all (value: !isSection value && !lib.isList value) then
          lib.mergeEqualOption path (lib.filter (it: rank it == highest live) live)
        else
          throw "relay: ${lib.showOption path} mixes sections, lists and single values";

      type = if lib.isOptionType schema then schema else types.addCheck types.raw isSection;
    in
    if value == null || !lib.isOptionType schema && schema == { } then
      value
    else
      (lib.mergeDefinitions path type [ (lib.head live // { inherit value; }) ]).mergedValue;

  element =
    path: file: value:
    lib.remove null [ (merge path { } [ { inherit file value; } ]) ];

  given = lib.concatMap (file: map (value: { inherit file value; }) layers.${file}) order;
  setsOf =
    { file, value }:
    map (value: { inherit file value; }) (spread (lib.toFunction value { inherit name settings; }));

  settings = mergeSection [ name ] (import ./schema.nix { inherit types; }) (
    lib.concatMap setsOf (surviving given)
  );
in
settings

{ lib }:
name: layers:
let
  inherit (lib) types;

  # Each definition carries its layer as its file.
  order = [
    "default"
    "profile"
    "role"
    "host"
  ];
  rank = definition: lib.lists.findFirstIndex (layer: layer == definition.file) null order;
  highest = definitions: lib.foldl' lib.max (-1) (map rank definitions);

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
      # What the module system leaves of them, in its order.
      active = map (it: { inherit (it) file value; }) (lib.mergeDefinitions path types.raw definitions).defsFinal;
      unsetAt = highest (lib.filter (it: it.value == null) active);
      live = lib.filter (it: if highest active == unsetAt then rank it == unsetAt else rank it > unsetAt) active;
      all = test: lib.all (it: test it.value) live;

      value =
        if all isNull then
          null
        else if all lib.isAttrs then
          mergeSection path (lib.optionalAttrs (!lib.isOptionType schema) schema) live
        else if all lib.isList then
          lib.concatMap (it: lib.concatMap (element path it.file) it.value) (lib.filter (it: rank it == highest live) live)
        else if all (value: !lib.isAttrs value && !lib.isList value) then
          lib.mergeEqualOption path (lib.filter (it: rank it == highest live) live)
        else
          throw "relay: ${lib.showOption path} mixes sections, lists and single values";

      type = if lib.isOptionType schema then schema else types.attrs;
    in
    if value == null || !lib.isOptionType schema && schema == { } then
      value
    else
      (lib.mergeDefinitions path type [ (lib.head live // { inherit value; }) ]).mergedValue;

  element =
    path: file: value:
    lib.remove null [ (merge path { } [ { inherit file value; } ]) ];

  definitionsIn =
    file:
    map (value: { inherit file value; }) (
      lib.concatMap (definition: spread (lib.toFunction definition { inherit name settings; })) layers.${file}
    );

  settings = mergeSection [ name ] (import ./schema.nix { inherit types; }) (lib.concatMap definitionsIn order);
in
settings

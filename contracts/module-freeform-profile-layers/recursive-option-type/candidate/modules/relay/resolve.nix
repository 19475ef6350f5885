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

  setting = lib.mkOptionType {
    name = "relaySetting";
    emptyValue.value = null;
    merge =
      path: definitions:
      let
        active = map (it: { inherit (it) file value; }) definitions;
        unsetAt = highest (lib.filter (it: it.value == null) active);
        above = lib.filter (it: rank it > unsetAt) active;
        live = if above == [ ] then lib.filter (it: rank it == unsetAt) active else above;
        all = test: lib.all (it: test it.value) live;
        mergeAs = type: definitions: (lib.mergeDefinitions path type definitions).mergedValue;
        value =
          if all isSection then
            mergeAs (types.lazyAttrsOf setting) live
          else if all lib.isList then
            mergeAs (types.listOf setting) live
          else if all (value: !isSection value && !lib.isList value) then
            lib.mergeEqualOption path (lib.filter (it: rank it == highest live) live)
          else
            throw "relay: ${lib.showOption path} mixes sections, lists and single values";
        expected = lib.attrByPath path null schema;
      in
      if value == null || expected == null then
        value
      else
        mergeAs (if lib.isOptionType expected then expected else types.addCheck types.raw isSection) [ (lib.head live // { inherit value; }) ];
  };
  schema = import ./schema.nix { inherit types; };

  whole = lib.mkOptionType {
    name = "relaySettings";
    merge =
      _: definitions:
      (lib.mergeDefinitions [ ] (types.lazyAttrsOf setting) (
        lib.concatMap (
          it: map (value: { inherit (it) file; inherit value; }) (spread (lib.toFunction it.value { inherit name settings; }))
        ) definitions
      )).mergedValue;
  };

  settings = (lib.mergeDefinitions [ ] whole (lib.concatMap (file: map (value: { inherit file value; }) layers.${file}) order)).mergedValue;
in
settings

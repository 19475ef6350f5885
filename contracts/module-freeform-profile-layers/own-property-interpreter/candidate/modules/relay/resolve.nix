{ lib }:
name: layers:
let
  unwrap =
    def:
    let
      v = def.value;
    in
    {
      merge = lib.concatMap (value: unwrap (def // { inherit value; })) v.contents;
      "if" = lib.optionals v.condition (unwrap (def // { value = v.content; }));
    }
    .${v._type or "plain"} or [ def ];

  peel =
    tag: default:
    map (
      def:
      if def.value._type or null == tag then
        def
        // {
          value = def.value.content;
          inherit (def.value) priority;
        }
      else
        def // { priority = default; }
    );

  strongest = defs: lib.filter (def: lib.all (other: def.priority <= other.priority) defs) defs;
  survivors =
    defs:
    lib.sort (a: b: a.priority < b.priority) (
      peel "order" 1000 (strongest (peel "override" 100 (lib.concatMap unwrap defs)))
    );

  kindOf = value: if value ? outputName && lib.isDerivation value then null else if lib.isAttrs value || lib.isList value then builtins.typeOf value else null;

  combine =
    all:
    let
      defs = lib.filter (def: !lib.any (other: other.value == null && other.layer > def.layer) all) all;
      top = lib.filter (def: lib.all (other: other.layer <= def.layer) defs) defs;
      rest = lib.filter (def: !lib.any (other: other.value == null && other.layer == def.layer) defs) defs;
      used = if rest == [ ] then top else rest;
      first = (lib.head top).value;
    in
    if all == [ ] then
      null
    else if lib.any (def: kindOf def.value != kindOf first) used then
      throw "relay: ${name} mixes kinds of value"
    else if kindOf first == "set" then
      section used
    else if lib.isList first then
      lib.concatMap (
        def: map (it: combine [ it ]) (lib.concatMap (value: survivors [ (def // { inherit value; }) ]) def.value)
      ) used
    else if lib.all (def: def.value == first) top then
      first
    else
      throw "relay: ${name} has conflicting values";

  section =
    defs:
    lib.zipAttrsWith (_: it: combine (survivors it)) (
      map (def: lib.mapAttrs (_: value: def // { inherit value; }) def.value) defs
    );

  sets =
    v:
    if v ? contents && v ? _type then
      lib.concatMap sets v.contents
    else if v ? _type then
      map (lib.mapAttrs (_: content: v // { inherit content; })) (sets v.content)
    else
      [ v ];

  fits =
    type: value:
    type.check value && (!lib.isList value || lib.all (fits type.nestedTypes.elemType) value);

  validate =
    schema: value:
    if value == null then
      null
    else if lib.isOptionType schema then
      lib.throwIfNot (fits schema value) "relay: ${name} has a setting of the wrong type" value
    else if kindOf value == "set" then
      lib.mapAttrs (key: if schema ? ${key} then validate schema.${key} else lib.id) value
    else
      throw "relay: ${name} has a value in place of a section";
in
lib.fix (
  settings:
  validate (import ./schema.nix { inherit (lib) types; }) (
    section (
      lib.concatMap (def: map (value: def // { inherit value; }) (sets (lib.toFunction def.value { inherit name settings; }))) (
        survivors (
          lib.concatLists (
            lib.imap0 (layer: map (value: { inherit layer value; })) [ layers.default layers.profile layers.role layers.host ]
          )
        )
      )
    )
  )
)

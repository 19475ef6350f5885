{ lib, util }:
with lib;
let
  inherit (lib) types;
  text =
    description: isValid:
    lib.mkOptionType {
      name = description;
      check = value: lib.isString value && isValid value;
      merge = lib.mergeEqualOption;
    };
in
rec {
  dnsLabel = text "DNS label" util.names.isDnsLabel;
  dnsName = text "DNS name" util.names.isDnsName;
  labelValue = text "label value" util.names.isLabelValue;

  # Definitions agree if they are the same amount, however they are written.
  quantity = lib.mkOptionType {
    name = "quantity";
    check = util.quantity.isValid;
    merge =
      loc: defs:
      lib.mergeEqualOption loc (
        map (def: def // { value = util.quantity.show (util.quantity.parse def.value); }) defs
      );
  };

  labels =
    lib.mkOptionType {
      name = "labels";
      check = value: lib.isAttrs value && lib.all util.names.isLabelKey (lib.attrNames value);
      merge = loc: defs: (lib.modules.mergeDefinitions loc (types.attrsOf labelValue) defs).mergedValue;
    }
    // {
      inherit (attrsOf labelValue) one;
    };

  json =
    types.nullOr (
      types.oneOf [
        types.bool
        types.int
        types.str
        (types.listOf json)
        (types.attrsOf json)
      ]
    )
    // {
      description = "JSON value";
      one = plainJson;
    };
  plainJson =
    value:
    if isString value then
      value
    else if isList value && !marked value then
      map plainJson value
    else if isAttrs value && !value ? _type && !marked (attrValues value) then
      mapAttrs (_: plainJson) value
    else
      merged json [ value ];

  definitions = map (value: {
    file = "";
    inherit value;
  });
  merged = type: values: (modules.mergeDefinitions [ ] type (definitions values)).mergedValue;
  # The value of a lone definition. A type may have a shortcut for it, `one`.
  one =
    type: value:
    if value ? _type || !type.check value then
      merged type [ value ]
    else if type ? one then
      type.one value
    else if
      isAttrs value || isList value || type.nestedTypes.elemType.name or type.name == "quantity"
    then
      merged type [ value ]
    else
      value;
  marked = any (value: value ? _type);
  listOf =
    type:
    let
      slow = types.listOf type;
    in
    slow
    // {
      one = value: if marked value then merged slow [ value ] else map (one type) value;
    };
  attrsOf =
    type:
    let
      slow = types.attrsOf type;
    in
    slow
    // {
      one =
        value: if marked (attrValues value) then merged slow [ value ] else mapAttrs (_: one type) value;
    };

  # A submodule of plain options, without the cost of evalModules.
  record =
    options:
    let
      slow = types.submodule { inherit options; };
      known = attrNames options;
      blank = mapAttrs (
        _: option: option.default or (option.apply or id (merged option.type [ ]))
      ) options;
      fields = zipAttrsWith (
        name: values:
        let
          option = options.${name};
          first = head values;
          result =
            if length values == 1 && !first ? _type then
              one option.type first
            else
              merged option.type (
                optional (option ? default && marked values) (mkOptionDefault option.default) ++ values
              );
        in
        if option ? apply then option.apply result else result
      );
      combine =
        values:
        let
          given = fields values;
        in
        if all isAttrs values && removeAttrs given known == { } then
          blank // given
        else
          slow.merge [ ] (definitions (reverseList values));
    in
    slow
    // {
      inherit combine;
      getSubModules = null;
      merge = _: defs: combine (reverseList (catAttrs "value" defs));
      one = value: combine [ value ];
    };

  option = type: default: lib.mkOption { inherit type default; };
  required = type: lib.mkOption { inherit type; };
}

{ lib, util }:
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

  labels = lib.mkOptionType {
    name = "labels";
    check = value: lib.isAttrs value && lib.all util.names.isLabelKey (lib.attrNames value);
    merge = loc: defs: (lib.modules.mergeDefinitions loc (types.attrsOf labelValue) defs).mergedValue;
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
    };

  option = type: default: lib.mkOption { inherit type default; };
  required = type: lib.mkOption { inherit type; };
}

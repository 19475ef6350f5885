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
    merge =
      loc: defs:
      if lib.length defs == 1 && lib.all labelValue.check (lib.attrValues (lib.head defs).value) then
        (lib.head defs).value
      else
        (lib.modules.mergeDefinitions loc (types.attrsOf labelValue) defs).mergedValue;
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
  # A submodule without modules: `fields` are { type, default, apply }.
  record =
    fields:
    let
      blank = lib.mapAttrs (name: field: field.default or (throw "${name} is required")) fields;
      base = removeAttrs blank (lib.filter (name: fields.${name}.sparse or false) (lib.attrNames fields));
      names = lib.attrNames fields;
    in
    lib.mkOptionType {
      name = "record";
      check = lib.isAttrs;
      merge =
        loc: defs:
        let
          given =
            lib.zipAttrsWith
              (
                name: values:
                let
                  field = fields.${name};
                  only = (lib.head values).value;
                  merged = lib.modules.mergeDefinitions (loc ++ [ name ]) field.type values;
                in
                if lib.length values == 1 && field ? isPlain && field.isPlain only then
                  only
                else if merged.isDefined then
                  field.apply or lib.id merged.mergedValue
                else
                  blank.${name}
              )
              (
                map (
                  def:
                  lib.mapAttrs (_: value: {
                    inherit (def) file;
                    inherit value;
                  }) def.value
                ) (lib.reverseList defs)
              );
        in
        if removeAttrs given names != { } then
          throw "${lib.showOption loc} has an unknown field"
        else
          base // given;
    };
}

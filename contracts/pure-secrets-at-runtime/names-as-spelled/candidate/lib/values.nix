# The values that units are configured with.
{ lib }:
let
  inherit (lib) types;
in
rec {
  type = types.nullOr (
    types.oneOf [
      types.bool
      types.int
      types.float
      types.str
      types.path
      (types.attrsOf type)
      (types.listOf type)
    ]
    // {
      description = "JSON value, path or package";
    }
  );

  isSecret = value: value ? _secret;

  nameOf = toString;

  secretFiles =
    value:
    if isSecret value then
      [ (nameOf value._secret) ]
    else if lib.isAttrs value && !lib.isDerivation value then
      secretFiles (lib.attrValues value)
    else if lib.isList value then
      lib.concatMap secretFiles value
    else
      [ ];
}

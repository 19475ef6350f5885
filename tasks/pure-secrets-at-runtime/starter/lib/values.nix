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

  # Replaces each secret with what `replace` makes of its file.
  mapSecrets =
    replace: value:
    if isSecret value then
      replace value._secret
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: mapSecrets replace) value
    else if lib.isList value then
      map (mapSecrets replace) value
    else
      value;

  secretFiles = value: map (secret: secret._secret) (lib.collect isSecret value);
}

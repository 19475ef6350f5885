# Nix knows a fixed output by its name and hash alone, so the name has to say what was asked for.
{ lib, portable }:
let
  incidental = [
    "finalPackage"
    "meta"
    "mirror"
    "name"
    "nativeBuildInputs"
    "passthru"
    "url"
  ];

  describe =
    value:
    if lib.isList value then map describe value else if value ? drvAttrs && !(value ? outputHash) then value.name else value;
  request = attrs: builtins.toJSON (lib.mapAttrs (_: describe) (removeAttrs attrs incidental // portable attrs));
in
# The digest comes first, since the extension tells how a patch is compressed.
kind: name: attrs: "${builtins.hashString "sha256" (request attrs)}_${kind}-${name}"

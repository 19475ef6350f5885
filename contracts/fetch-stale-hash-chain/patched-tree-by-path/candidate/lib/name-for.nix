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

  request = attrs: builtins.toJSON (removeAttrs attrs incidental // portable attrs);
in
# The digest comes first, since the extension tells how a patch is compressed.
kind: name: attrs: "${builtins.hashString "sha256" (request attrs)}_${kind}-${name}"

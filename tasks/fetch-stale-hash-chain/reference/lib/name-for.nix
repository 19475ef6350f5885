# Nix knows a fixed output by its name and hash alone, so the name has to say what was asked for.
{ lib }:
let
  incidental = [
    "args"
    "defaultNativeBuildInputs"
    "finalPackage"
    "meta"
    "mirror"
    "name"
    "nativeBuildInputs"
    "passthru"
    "shell"
    "stdenv"
    "url"
  ];

  # The path of a patched tree moves with the toolchain, so its recipe stands for it.
  describe = value: if value ? drvAttrs && !(value ? outputHash) then request value.drvAttrs else value;
  request = attrs: lib.mapAttrs (_: describe) (removeAttrs attrs incidental);
in
# The digest comes first, since the extension tells how a patch is compressed.
name: attrs: "${builtins.hashString "sha256" (builtins.toJSON (request attrs))}-${name}"

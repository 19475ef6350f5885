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
  ];

  # The path of a patched tree moves with the toolchain, and a string does not lead back to its
  # recipe. So its name carries a digest too, and stands for it.
  patchedByName = text: lib.concatStrings (lib.flatten (builtins.split "[0-9a-z]{32}-([0-9a-f]{64}_patched-)" text));

  request = attrs: builtins.toJSON (removeAttrs attrs incidental // portable attrs);
in
# The digest comes first, since the extension tells how a patch is compressed.
kind: name: attrs: "${builtins.hashString "sha256" (patchedByName (request attrs))}_${kind}-${name}"

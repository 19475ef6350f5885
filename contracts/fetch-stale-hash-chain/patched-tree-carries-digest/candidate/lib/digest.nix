attrs:
let
  inherit (builtins) attrNames concatMap concatStringsSep filter getContext isString match split;

  # The digests that the patched trees in a string's context are named after.
  digestsIn = text: concatMap (drv: let found = match ".*-([0-9a-f]{64})\\.tree\\.drv" drv; in if found == null then [ ] else found) (attrNames (getContext text));
  forget = text: digest: concatStringsSep digest (filter isString (split "${builtins.storeDir}/[^/\" ]*${digest}" text));

  request = builtins.toJSON (
    removeAttrs attrs [
      "buildCommand"
      "finalPackage"
      "meta"
      "mirror"
      "name"
      "nativeBuildInputs"
      "passthru"
      "url"
    ]
    // {
      src = import ./source.nix (attrs.src or null);
    }
  );
in
builtins.hashString "sha256" (builtins.foldl' forget request (digestsIn request))

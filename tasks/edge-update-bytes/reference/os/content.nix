# Every file is a path of its own, so that classes share it and it changes alone.
{
  lib,
  assets,
  build,
  pkgs,
  ...
}:
let
  # Content in rotation is never patched, and takes less of the cache when compressed.
  fetch =
    name:
    build.archive {
      inherit name;
      paths = [ (assets.fetch name [ name ]) ];
      compress = lib.match ".*(campaign|season|splash).*" name != null;
    };
  parts = pkgs // lib.genAttrs assets.files fetch;
in
{
  # The packages, features and files whose names match, not counting a file's extension.
  matching =
    pattern:
    lib.attrVals (lib.filter (name: lib.match "${pattern}([.].*)?" name != null) (
      lib.attrNames parts
    )) parts;
}

{ lib }:

mirror: entries:
let
  sourceOf =
    key:
    let
      entry = entries.${key};
      parent = lib.head (builtins.match "(.*)/node_modules/.*" key);
    in
    if entry.inBundle or false then
      sourceOf parent + lib.removePrefix parent key
    else
      builtins.path {
        name = "source";
        path = mirror + "/${entry.resolved}";
        sha256 = entry.integrity;
      };
in
# The contents alone, so that the path says nothing of where they came from.
key:
builtins.path {
  name = "contents";
  path = sourceOf key;
  filter = path: _: baseNameOf path != "node_modules";
}

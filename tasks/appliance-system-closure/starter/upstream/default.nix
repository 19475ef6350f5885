# The channel's packages. `features.PACKAGE.FEATURE` chooses a build for the whole set, and
# `PACKAGE.override { FEATURE = ...; }` for one use.
{
  lib,
  features ? { },
}:
let
  catalog = lib.mapAttrs' (
    file: _: lib.nameValuePair (lib.removeSuffix ".json" file) (lib.importJSON (./catalog + "/${file}"))
  ) (builtins.readDir ./catalog);

  filler = lib.foldl' (text: _: text + text) "........" (lib.range 1 14);

  build =
    name: spec: chosen:
    let
      enabled = lib.filterAttrs (feature: part: chosen.${feature} or part.default or true) (
        spec.features or { }
      );
      parts = [ spec ] ++ lib.attrValues enabled;
      needs = map (need: lib.head (builtins.split "[+]" need)) (
        lib.concatMap (part: part.needs or [ ]) parts
      );
      size = lib.foldl' (sum: part: sum + part.size) 0 parts;
    in
    {
      inherit
        name
        spec
        enabled
        size
        ;
      override = more: build name spec (chosen // more);
      outPath = builtins.toFile name ''
        package ${toString ([ name ] ++ lib.attrNames enabled)}
        ${toString (map (need: packages.${need}) (lib.unique needs))}
        ${builtins.substring 0 size filler}'';
    };

  sets = lib.mapAttrs (
    _: lib.mapAttrs (name: spec: build name spec (features.${name} or { }))
  ) catalog;
  packages = lib.mergeAttrsList (lib.attrValues sets);
in
packages
// {
  inherit catalog sets;
  facts = lib.importJSON ./facts.json;
}

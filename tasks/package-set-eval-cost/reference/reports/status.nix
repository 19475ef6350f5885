{
  lib,
  util,
  sets,
  packages,
  ...
}:
let
  targets = lib.attrNames sets;
  cell =
    name: target:
    if !(sets.${target} ? ${name}) then
      "absent"
    else if sets.${target}.${name}.refusals == [ ] then
      "yes"
    else
      "no";
  row =
    name: package:
    [
      name
      package.version
    ]
    ++ map (cell name) targets
    ++ [ (toString (lib.length package.meta.platforms)) ];
in
util.formats.table (
  [
    (
      [
        "Package"
        "Version"
      ]
      ++ targets
      ++ [ "Platforms" ]
    )
  ]
  ++ lib.mapAttrsToList row packages
)

{ lib, ... }:
{
  choose =
    { cohort, packs }:
    let
      isNeeded = item: !cohort.has ? ${item.path};
    in
    lib.filter (name: lib.any isNeeded packs.${name}.items) [
      "${cohort.class}-latest"
      "${cohort.class}-catch-up"
    ];

  # Earlier systems' manifests.
  keep =
    { spare, ... }: lib.filter (path: lib.hasPrefix "system-" spare.${path}.name) (lib.attrNames spare);
}

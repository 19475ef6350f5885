{ lib, limits, ... }:
{
  choose =
    { cohort, packs }:
    let
      lacking = removeAttrs cohort.wants (lib.attrNames cohort.has);
      suffices =
        name:
        removeAttrs lacking (
          lib.catAttrs "path" (
            lib.filter (item: item.base == null || cohort.has ? ${item.base}) packs.${name}.items
          )
        ) == { };
    in
    lib.take 1 (
      lib.sortOn (name: packs.${name}.bytes) (
        lib.filter suffices (lib.filter (lib.hasPrefix cohort.class) (lib.attrNames packs))
      )
    );

  keep =
    { cohort, spare }:
    (lib.foldl'
      (
        kept: item:
        if item.size > kept.room then
          kept
        else
          {
            room = kept.room - item.size;
            paths = kept.paths ++ [ item.path ];
          }
      )
      {
        room = limits.cache.${cohort.class};
        paths = [ ];
      }
      (
        lib.filter (item: builtins.match ".*(campaign|season|splash).*" item.name != null) (
          lib.attrValues spare
        )
      )
    ).paths;
}

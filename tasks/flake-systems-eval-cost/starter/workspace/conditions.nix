# Conditions in the manifests and overlays that say the same on every platform that we know.
{
  lib,
  util,
  site,
  ...
}:
let
  written = util.sets.sorted (
    lib.remove null (
      map (overlay: overlay.when) site.overlays
      ++ lib.concatMap (
        component:
        [ component.supported ] ++ map (dependency: dependency.when or null) component.dependencies
      ) (lib.attrValues site.components)
    )
  );
  implies =
    a: b: lib.all (system: !util.cfg.holds a system || util.cfg.holds b system) site.knownPlatforms;
in
map ({ first, second }: "${first} is ${second}") (
  lib.filter ({ first, second }: implies first second && implies second first) (
    util.sets.pairs written
  )
)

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
  truth = lib.genAttrs written (condition: lib.filter (util.cfg.holds condition) site.knownPlatforms);
  implies = a: b: util.sets.isSubset truth.${a} truth.${b};
in
map ({ first, second }: "${first} is ${second}") (
  lib.filter ({ first, second }: implies first second && implies second first) (
    util.sets.pairs written
  )
)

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
  verdicts = util.sets.memo written (condition: map (util.cfg.holds condition) site.knownPlatforms);
in
map ({ first, second }: "${first} is ${second}") (
  lib.filter ({ first, second }: verdicts first == verdicts second) (util.sets.pairs written)
)

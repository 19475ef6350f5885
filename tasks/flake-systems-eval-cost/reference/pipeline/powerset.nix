# Of all the combinations of a component's features, CI tries one for each different build.
{
  lib,
  util,
  site,
  workspace,
  ...
}:
let
  platform = util.platform.elaborate (lib.head site.systems);
  subsets = lib.foldl' (found: feature: found ++ map (subset: subset ++ [ feature ]) found) [ [ ] ];

  combinations =
    name:
    let
      features = lib.remove "default" (lib.attrNames site.components.${name}.features);
      tried = map (subset: {
        inherit subset;
        key = (workspace.resolve platform name subset).enabled;
      }) (subsets features);
      firsts = util.drv.distinct tried;
    in
    # A manifest that is broken for any combination is broken for the one with every feature.
    assert features == [ ] || (workspace.resolve platform name features).plan != null;
    map (entry: lib.concatStringsSep "," entry.subset) firsts;
in
lib.genAttrs site.released combinations

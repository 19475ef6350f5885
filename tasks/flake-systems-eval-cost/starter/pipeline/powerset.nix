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
        plan = workspace.resolve platform name subset;
      }) (subsets features);
      firsts = lib.foldl' (
        kept: next: if lib.any (other: other.plan == next.plan) kept then kept else kept ++ [ next ]
      ) [ ] tried;
    in
    map (entry: lib.concatStringsSep "," entry.subset) firsts;
in
lib.genAttrs site.released combinations

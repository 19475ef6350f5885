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
      attempt = subset: {
        inherit subset;
        plan = workspace.resolve platform name subset;
      };
      firsts = lib.foldl' (
        found: feature:
        lib.foldl' (
          kept: base:
          let
            next = attempt (base.subset ++ [ feature ]);
          in
          if lib.elem feature base.plan.${name}.features || lib.elem next.plan (lib.catAttrs "plan" kept) then
            kept
          else
            kept ++ [ next ]
        ) found found
      ) [ (attempt [ ]) ] features;
    in
    map (entry: lib.concatStringsSep "," entry.subset) firsts;
in
lib.genAttrs site.released combinations

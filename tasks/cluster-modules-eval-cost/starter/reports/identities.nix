# For the dashboards: how few of its labels tell each series from all the others, or null if none do.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live) series;
  shortest =
    labels:
    let
      subsets = lib.foldl' (
        found: key: found ++ map (subset: subset // { ${key} = labels.${key}; }) found
      ) [ { } ] (lib.attrNames labels);
      telling = lib.filter (
        matchLabels: lib.count (util.selector.matches { inherit matchLabels; }) series == 1
      ) subsets;
    in
    if telling == [ ] then
      null
    else
      util.data.least lib.id (map (subset: lib.length (lib.attrNames subset)) telling);
in
map shortest series

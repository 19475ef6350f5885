# For the dashboards: how few of its labels tell each series from all the others, or null if none do.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live) series;
  shortest =
    labels:
    let
      keys = attrNames labels;
      others = partition (other: other // labels == other) series;
      within =
        rivals: count:
        rivals == [ ]
        ||
          count > 0
          && any (
            key:
            (head rivals).${key} or null != labels.${key}
            && within (filter (other: other.${key} or null == labels.${key}) rivals) (count - 1)
          ) keys;
      from = count: if within others.wrong count then count else from (count + 1);
    in
    if length others.right == 1 then from 0 else null;
in
map shortest series

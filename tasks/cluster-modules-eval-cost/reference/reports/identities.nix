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
      keys = lib.attrNames labels;
      differing = other: lib.filter (key: other.${key} or null != labels.${key}) keys;
      # One of the labels in which the first rival differs must be taken.
      within =
        count: rivals:
        lib.length rivals == 0
        ||
          count > 0
          && lib.any (
            key: within (count - 1) (lib.filter (other: other.${key} or null == labels.${key}) rivals)
          ) (differing (lib.head rivals));
      rivals = lib.remove labels series;
    in
    if
      lib.length rivals + 1 < lib.length series
      || lib.any (other: builtins.intersectAttrs labels other == labels) rivals
    then
      null
    else
      lib.findFirst (count: within count rivals) null (lib.range 0 (lib.length keys));
in
map shortest series

# Explains last night's failures: the shortest combinations of values with which every run failed.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.nightly) axes runs;
  # Only patterns with a failed run are kept, and only those that also have a passed one are extended.
  entry = pattern: runs: {
    inherit pattern runs;
    mixed = elem false (catAttrs "failed" runs);
  };
  patterns = foldl' (
    found: axis:
    found
    ++ concatMap (
      parent:
      let
        groups = groupBy (run: run.row.${axis}) parent.runs;
      in
      concatMap (
        value:
        optional (parent.mixed && elem true (catAttrs "failed" groups.${value} or [ ])) (
          entry (parent.pattern // { ${axis} = value; }) groups.${value}
        )
      ) axes.${axis}
    ) found
  ) [ (entry { } runs) ] (attrNames axes);

  split = partition (entry: entry.mixed) patterns;
  mixed = catAttrs "pattern" split.right;
  isShortest =
    { pattern, runs, ... }:
    runs != [ ] && all (axis: elem (removeAttrs pattern [ axis ]) mixed) (attrNames pattern);
  causes = filter isShortest split.wrong;
in
listToAttrs (map (cause: nameValuePair (toJSON cause.pattern) (length cause.runs)) causes)

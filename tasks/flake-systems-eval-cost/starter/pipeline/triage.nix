# Explains last night's failures: the shortest combinations of values with which every run failed.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.nightly) axes runs;
  patterns = lib.foldl' (
    found: axis:
    found ++ lib.concatMap (pattern: map (value: pattern // { ${axis} = value; }) axes.${axis}) found
  ) [ { } ] (lib.attrNames axes);

  runsWith =
    pattern:
    lib.filter (run: lib.all (axis: run.row.${axis} == pattern.${axis}) (lib.attrNames pattern)) runs;
  explains = pattern: runsWith pattern != [ ] && lib.all (run: run.failed) (runsWith pattern);
  isShortest =
    pattern: !lib.any (axis: explains (removeAttrs pattern [ axis ])) (lib.attrNames pattern);
  causes = lib.filter (pattern: explains pattern && isShortest pattern) patterns;
in
lib.listToAttrs (
  map (pattern: lib.nameValuePair (builtins.toJSON pattern) (lib.length (runsWith pattern))) causes
)

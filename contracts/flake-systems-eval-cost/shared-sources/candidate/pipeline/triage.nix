# Explains last night's failures: the shortest combinations of values with which every run failed.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.nightly) axes runs;
  # A pattern is worth extending only while both failed and passed runs have it.
  narrow =
    pattern: matching: left:
    if !lib.any (run: run.failed) matching then
      [ ]
    else if lib.all (run: run.failed) matching then
      [ pattern ]
    else
      lib.concatLists (
        lib.imap1 (
          after: axis:
          lib.concatLists (
            lib.mapAttrsToList (
              value: group: narrow (pattern // { ${axis} = value; }) group (lib.drop after left)
            ) (builtins.groupBy (run: run.row.${axis}) matching)
          )
        ) left
      );
  found = narrow { } runs (lib.attrNames axes);
  causes = lib.filter (
    pattern: !lib.any (other: other != pattern && builtins.intersectAttrs other pattern == other) found
  ) found;
  runsWith = pattern: lib.filter (run: builtins.intersectAttrs pattern run.row == pattern) runs;
in
lib.listToAttrs (
  map (pattern: lib.nameValuePair (builtins.toJSON pattern) (lib.length (runsWith pattern))) causes
)

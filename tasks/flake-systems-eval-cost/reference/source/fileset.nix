# A file set is { folder }, { glob }, { extensions }, { union }, { intersection } or { from, without }.
{ lib, util, ... }:
with lib;
let
  where = test: filter (file: test file.path);
  select =
    files: set:
    if set ? folder then
      where (util.paths.isUnder set.folder) files
    else if set ? glob then
      where (util.paths.glob set.glob) files
    else if set ? extensions then
      let
        matches = match "/${concatMapStrings (extension: "|.*[.]${escapeRegex extension}") set.extensions}";
      in
      filter (file: matches file.path != null) files
    else if set ? union then
      unique (concatMap (select files) set.union)
    else if set ? intersection then
      foldl' select files set.intersection
    else
      subtractLists (select files set.without) (select files set.from);
in
{
  inherit select;
}

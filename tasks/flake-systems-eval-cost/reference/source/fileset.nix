# A file set is { folder }, { glob }, { extensions }, { union }, { intersection } or { from, without }.
{ lib, util, ... }:
let
  select =
    files: set:
    let
      matching = regex: lib.filter (file: builtins.match regex file.path != null) files;
    in
    if set ? folder then
      (if set.folder == "" then files else matching "${lib.escapeRegex set.folder}(/.*)?")
    else if set ? glob then
      let
        matches = util.paths.glob set.glob;
      in
      lib.filter (file: matches file.path) files
    else if set ? extensions then
      matching ".*[.](${lib.concatMapStringsSep "|" lib.escapeRegex set.extensions})"
    else if set ? union then
      lib.unique (lib.concatMap (select files) set.union)
    else if set ? intersection then
      lib.foldl' select files set.intersection
    else
      let
        kept = select files set.from;
      in
      lib.subtractLists (select kept set.without) kept;
in
{
  inherit select;
}

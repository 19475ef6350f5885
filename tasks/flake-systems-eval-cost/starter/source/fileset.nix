# A file set is { folder }, { glob }, { extensions }, { union }, { intersection } or { from, without }.
{ lib, util, ... }:
let
  select =
    files: set:
    if set ? folder then
      lib.filter (file: util.paths.isUnder set.folder file.path) files
    else if set ? glob then
      lib.filter (file: util.paths.glob set.glob file.path) files
    else if set ? extensions then
      lib.filter (file: lib.any (extension: lib.hasSuffix ".${extension}" file.path) set.extensions) files
    else if set ? union then
      lib.unique (lib.concatMap (select files) set.union)
    else if set ? intersection then
      lib.foldl' lib.intersectLists files (map (select files) set.intersection)
    else
      lib.subtractLists (select files set.without) (select files set.from);
in
{
  inherit select;
}

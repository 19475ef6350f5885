{
  lib,
  util,
  site,
  source,
  ...
}:
with lib;
let
  pathsOf = map (file: file.path);
  tracked = pathsOf source.tracked;
  claimed = concatMap (name: pathsOf (source.filesOf name)) (attrNames site.components);
  sizes = zipAttrsWith (_: util.sets.sum) (
    map (file: genAttrs (util.paths.lineage (dirOf file.path)) (_: file.size)) source.tracked
  );
  byHash = groupBy (file: file.hash) source.tracked;
  culprits = remove null (catAttrs "culprit" source.files);
  label = rule: "${rule.folder}:${rule.line}";
in
{
  tracked = length tracked;
  orphans = subtractLists claimed tracked;
  idleRules = subtractLists (map label culprits) (
    map label (filter (rule: !rule.keeps) source.ignore.rules)
  );
  heavyFolders = filterAttrs (_: size: size > site.heavyFolderBytes) sizes;
  # Each pair of files with the same content.
  copies = map (pair: "${pair.first.path} = ${pair.second.path}") (
    filter (pair: pair.first.hash == pair.second.hash) (
      util.sets.pairs (filter (file: length byHash.${file.hash} > 1) source.tracked)
    )
  );
}

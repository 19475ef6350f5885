{
  lib,
  util,
  site,
  source,
  ...
}:
let
  pathsOf = map (file: file.path);
  tracked = pathsOf source.tracked;
  claimed = lib.concatMap (name: pathsOf (source.filesOf name)) (lib.attrNames site.components);
  folders = util.sets.sorted (lib.concatMap (path: lib.init (util.paths.lineage path)) tracked);
  sizeOf =
    folder:
    util.sets.sum (
      map (file: file.size) (lib.filter (file: util.paths.isUnder folder file.path) source.tracked)
    );
  culprits = lib.remove null (map (file: source.ignore.culprit file.path) site.files);
  label = rule: "${rule.folder}:${rule.line}";
in
{
  tracked = lib.length tracked;
  orphans = lib.subtractLists claimed tracked;
  idleRules = lib.subtractLists (map label culprits) (
    map label (lib.filter (rule: !rule.keeps) source.ignore.rules)
  );
  heavyFolders = lib.filterAttrs (_: size: size > site.heavyFolderBytes) (
    lib.genAttrs folders sizeOf
  );
  # Each pair of files with the same content.
  copies = map (pair: "${pair.first.path} = ${pair.second.path}") (
    lib.filter (pair: pair.first.hash == pair.second.hash) (util.sets.pairs source.tracked)
  );
}

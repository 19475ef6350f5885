# Git's rules: the last match decides, deeper files come later, and nothing returns from an ignored folder.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (util) paths;

  parse =
    folder: line:
    let
      body = lib.removeSuffix "/" (lib.removePrefix "!" line);
      pattern = if lib.hasInfix "/" body then body else "**/${body}";
    in
    {
      inherit folder line;
      keeps = lib.hasPrefix "!" line;
      foldersOnly = lib.hasSuffix "/" line;
      matches = paths.glob "${folder}/${pattern}";
    };

  rulesIn =
    folder:
    map (parse folder) (
      lib.filter (line: line != "" && !lib.hasPrefix "#" line) (site.ignores.${folder} or [ ])
    );
  parsed = lib.mapAttrs (folder: _: rulesIn folder) site.ignores;
  rulesAbove =
    path: lib.concatMap (folder: parsed.${folder} or [ ]) ([ "" ] ++ lib.init (paths.lineage path));

  decide =
    isFolder: path:
    lib.foldl' (
      found: rule: if (isFolder || !rule.foldersOnly) && rule.matches path then rule else found
    ) null (rulesAbove path);

  blame =
    isFolder: path:
    let
      above = folders.${dirOf path} or null;
      rule = decide isFolder path;
    in
    if above != null then
      above
    else if rule != null && !rule.keeps then
      rule
    else
      null;
  folders = lib.genAttrs (lib.concatMap paths.lineage (
    util.sets.sorted (map (file: dirOf file.path) site.files)
  )) (blame true);
in
{
  rules = lib.concatMap rulesIn (lib.attrNames site.ignores);

  # The rule that hides a file, or null.
  culprit = blame false;
}

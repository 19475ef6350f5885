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
  rulesAbove = path: lib.concatMap rulesIn ([ "" ] ++ lib.init (paths.lineage path));

  decide =
    isFolder: path:
    lib.foldl' (
      found: rule: if (isFolder || !rule.foldersOnly) && rule.matches path then rule else found
    ) null (rulesAbove path);

in
{
  rules = lib.concatMap rulesIn (lib.attrNames site.ignores);

  # The rule that hides a file, or null.
  culprit =
    path:
    lib.findFirst (rule: rule != null && !rule.keeps) null (
      map (step: decide (step != path) step) (paths.lineage path)
    );
}

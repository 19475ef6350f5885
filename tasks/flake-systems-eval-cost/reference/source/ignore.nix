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

  rulesIn = util.sets.memo (lib.attrNames site.ignores) (
    folder:
    map (parse folder) (
      lib.filter (line: line != "" && !lib.hasPrefix "#" line) (site.ignores.${folder} or [ ])
    )
  );

  # Follows the files down from a folder, and gives each the first rule that hides it.
  verdict =
    isFolder: path:
    let
      parent = folderAt (dirOf path);
      rule = lib.foldl' (
        found: rule: if (isFolder || !rule.foldersOnly) && rule.matches path then rule else found
      ) null parent.rules;
    in
    {
      rules = parent.rules ++ rulesIn path;
      culprit = if parent.culprit != null || rule.keeps or true then parent.culprit else rule;
    };
  folderAt = util.sets.memo (map (file: dirOf file.path) site.files) (
    path:
    if path == "." then
      {
        rules = rulesIn "";
        culprit = null;
      }
    else
      verdict true path
  );
in
{
  rules = lib.concatMap rulesIn (lib.attrNames site.ignores);

  # The rule that hides a file, or null.
  culprit = path: (verdict false path).culprit;
}

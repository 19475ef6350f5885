# Paths are relative to the root of the repository, which is "".
{ lib, ... }:
with lib;
rec {
  split = path: filter (name: name != "" && name != [ ]) (builtins.split "/" path);
  join = concatStringsSep "/";
  isUnder =
    folder:
    let
      matches = match "${escapeRegex folder}(/.*)?";
    in
    path: folder == "" || matches path != null;
  relative = folder: path: if folder == "" then path else removePrefix "${folder}/" path;

  # "a/b/c" gives "a", "a/b" and "a/b/c".
  lineage = path: if path == "." then [ ] else lineage (dirOf path) ++ [ path ];

  # `*` stays within a name, and `**` stands for any number of names.
  glob =
    pattern:
    let
      matches = match (
        concatMapStrings (
          name:
          if name == "**" then "(/[^/]+)*" else "/" + replaceStrings [ "\\*" ] [ "[^/]*" ] (escapeRegex name)
        ) (split pattern)
      );
    in
    path: matches "/${path}" != null;
}

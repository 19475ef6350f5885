# Paths are relative to the root of the repository, which is "".
{ lib, ... }:
let
  segmentMatches =
    pattern: name:
    builtins.match (lib.concatMapStringsSep ".*" lib.escapeRegex (lib.splitString "*" pattern)) name
    != null;

  walk =
    patterns: names:
    if patterns == [ ] then
      names == [ ]
    else if lib.head patterns == "**" then
      walk (lib.tail patterns) names || names != [ ] && walk patterns (lib.tail names)
    else
      names != [ ]
      && segmentMatches (lib.head patterns) (lib.head names)
      && walk (lib.tail patterns) (lib.tail names);
in
rec {
  split = path: lib.filter (name: name != "" && name != [ ]) (builtins.split "/" path);
  join = lib.concatStringsSep "/";
  isUnder = folder: path: folder == "" || path == folder || lib.hasPrefix "${folder}/" path;
  relative = folder: path: if folder == "" then path else lib.removePrefix "${folder}/" path;

  # "a/b/c" gives "a", "a/b" and "a/b/c".
  lineage = path: if path == "." then [ ] else lineage (dirOf path) ++ [ path ];

  # `*` stays within a name, and `**` stands for any number of names.
  glob =
    pattern:
    let
      matches = builtins.match (
        lib.concatMapStrings (
          name:
          if name == "**" then
            "(/[^/]+)*"
          else
            "/" + lib.replaceStrings [ "\\*" ] [ "[^/]*" ] (lib.escapeRegex name)
        ) (split pattern)
      );
    in
    path: matches "/${path}" != null;
}

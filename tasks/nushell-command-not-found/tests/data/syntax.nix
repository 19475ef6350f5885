# Nushell code as a list of items: words, strings, separators, and `{ open, items }` for brackets.
{ lib }:
let
  rest = "[^][{}()|;,\"'`[:space:]]*";
  token = lib.concatStringsSep "|" [
    "#[^\n]*"
    "r#'[^']*'#"
    "\\$?\"([^\"\\]|\\\\.)*\""
    "\\$?'[^']*'"
    "`[^`]*`"
    "\\(\\$[A-Za-z0-9_]+\\)/${rest}"
    "[][{}()|;^\n]"
    "[^][{}()|;^,#\"'`[:space:]]${rest}"
  ];
  tokenise =
    text:
    lib.filter (found: !lib.hasPrefix "#" found) (
      map lib.head (lib.filter lib.isList (builtins.split "(${token})" text))
    );

  openers = {
    ")" = "(";
    "]" = "[";
    "}" = "{";
  };
  # What Bash or an older Nushell takes, and this one cannot parse.
  foreign = [
    "&&"
    "2>&1"
    "2>"
    "2>/dev/null"
    "let-env"
  ];

  add =
    group: found:
    let
      after = item: group.items != [ ] && lib.last group.items == item;
      holding = items: group // { inherit items; };
    in
    if lib.elem found (lib.attrValues openers) then
      {
        open = found;
        items = [ ];
        outer = group;
      }
    else if openers ? ${found} && openers.${found} == group.open then
      group.outer // { items = group.outer.items ++ [ { inherit (group) open items; } ]; }
    else if
      openers ? ${found} || lib.elem found foreign || found == "|" && after "|" && group.items != [ "|" ]
    then
      throw "Nushell cannot parse the `${found}` in extraConfig."
    # A line end separates statements, but not inside round or square brackets, nor next to a pipe.
    else if
      found == "\n"
      && (
        lib.elem group.open [
          "("
          "["
        ]
        || after "|"
        || after "\n"
      )
    then
      group
    else if found == "|" && after "\n" then
      holding (lib.init group.items ++ [ found ])
    else
      holding (group.items ++ [ found ]);

  splitAt =
    separators:
    lib.foldl' (
      parts: item:
      if lib.elem item separators then
        parts ++ [ [ ] ]
      else
        lib.init parts ++ [ (lib.last parts ++ [ item ]) ]
    ) [ [ ] ];
  fits = regex: item: lib.isString item && builtins.match regex item != null;
in
{
  inherit fits splitAt tokenise;

  parse =
    text:
    let
      whole = lib.foldl' add {
        open = "";
        items = [ ];
      } (tokenise text);
    in
    if whole.open == "" then whole.items else throw "A `${whole.open}` in extraConfig is never closed.";

  statements = items: lib.remove [ ] (splitAt [ "\n" ";" ] items);

  unquote =
    word:
    let
      inside = builtins.match "(r#|\\$)?[\"'`](.*)[\"'`]#?" word;
    in
    if inside == null then word else lib.last inside;

  # The positional ones, without their types and defaults.
  parametersIn =
    items:
    lib.concatLists (
      lib.zipListsWith (
        previous: item:
        let
          parts = builtins.match "(\\.\\.\\.)?\\$?([A-Za-z_][A-Za-z0-9_-]*)(\\?)?(:.*)?" item;
        in
        lib.optional (lib.isString item && parts != null && !fits ".*:|=" previous) {
          name = lib.elemAt parts 1;
          takesRest = lib.head parts != null;
          isOptional = lib.elemAt parts 2 != null;
        }
      ) ([ "" ] ++ items) items
    );
}

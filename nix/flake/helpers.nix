# The little that the flake needs of a library. It cannot count on having nixpkgs' own.
let
  inherit (builtins)
    any
    concatStringsSep
    elem
    listToAttrs
    replaceStrings
    stringLength
    substring
    ;

  hasPrefix = prefix: text: substring 0 (stringLength prefix) text == prefix;

  # As in nixbench/corpus/digests.py.
  caches = [
    ".git"
    "__pycache__"
    ".DS_Store"
    ".mypy_cache"
    ".pytest_cache"
    ".ruff_cache"
  ];
in
{
  inherit hasPrefix;

  quote = text: "'${replaceStrings [ "'" ] [ "'\\''" ] "${text}"}'";

  lines = line: items: concatStringsSep "\n" (map line items);

  optionalAttrs = condition: attrs: if condition then attrs else { };

  attrsFrom =
    name: value: items:
    listToAttrs (
      map (item: {
        name = name item;
        value = value item;
      }) items
    );

  # A store path with only some parts of `root`, so that a change to the rest rebuilds nothing.
  select =
    {
      name,
      root,
      only ? null,
      except ? [ ],
    }:
    builtins.path {
      inherit name;
      path = root;
      filter =
        path: _:
        let
          relative = "${substring (stringLength (toString root) + 1) (-1) path}/";
          leadsTo = part: hasPrefix relative "${part}/";
          liesIn = part: hasPrefix "${part}/" relative;
        in
        !elem (baseNameOf path) caches
        && !any liesIn except
        && (only == null || any (part: leadsTo part || liesIn part) only);
    };
}

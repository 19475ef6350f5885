{
  lib,
  step,
  files,
  rev,
}:
with lib;
with builtins;
rec {
  inherit files;
  paths = builtins.attrNames files;
  json = path: builtins.fromJSON files.${path};
  pick = names: lib.genAttrs names (path: files.${path});

  keep = pattern: builtins.filter (path: builtins.match pattern path != null);
  omit = pattern: list: filter (text: match pattern text == null) list;
  matching = pattern: keep pattern paths;
  # The last group of the pattern, for each string that fits it.
  grab = pattern: list: map (path: last (builtins.match pattern path)) (keep pattern list);
  names = pattern: grab pattern paths;
  # The same for each match in a text.
  find =
    pattern: text: map builtins.head (builtins.filter builtins.isList (builtins.split pattern text));

  cut = pattern: text: filter isString (split pattern text);
  lines = cut "\n";
  linesOf = path: lines files.${path};
  paragraphs = concatStringsSep "\n\n";
  word = "([[:alnum:]_]+)";
  words = find word;
  sorted = sort lessThan;
  code = comment: text: concatStringsSep "\n" (omit "[ \t]*(${comment}.*)?" (lines text));
  blocks = comment: concatMap (path: remove "" (map (code comment) (cut "\n\n" files.${path})));
  beside =
    path: name:
    if hasPrefix "../" name then
      beside (dirOf path) (removePrefix "../" name)
    else
      "${dirOf path}/${removePrefix "./" name}";

  closure =
    start: following:
    let
      keyed = map (key: {
        inherit key;
      });
    in
    sorted (
      map (item: item.key) (
        builtins.genericClosure {
          startSet = keyed start;
          operator = item: keyed (following item.key);
        }
      )
    );

  # The items that the text names, those that they name, and so on.
  # The pattern's last group is the name that an item defines.
  reachable =
    pattern: items: text:
    let
      defined = builtins.groupBy (item: toString (grab pattern [ item ])) items;
      get = name: defined.${name} or [ ];
    in
    paragraphs (concatMap get (closure (words text) (name: words (toString (get name)))));

  each =
    tool:
    map (argument: [
      tool
      argument
    ]);

  batch =
    run: env: uses: files:
    step {
      name = head (head run);
      inherit run files env;
      uses = sortOn toString (unique uses);
    };
  task =
    tool: name:
    batch [
      [
        tool
        name
      ]
    ];
  plain = tool: name: task tool name { } [ ];
  # The settings that a text names.
  mentioned = env: text: intersectAttrs (genAttrs (words text) id) env;

  env = json "config/build.json";
  stampedEnv = env // {
    BUILD_REV = rev;
  };
}

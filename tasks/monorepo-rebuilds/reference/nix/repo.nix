{
  lib,
  files,
  rev,
}:
rec {
  inherit files;
  paths = builtins.attrNames files;
  json = path: builtins.fromJSON files.${path};
  pick = names: lib.genAttrs names (path: files.${path});

  matching = pattern: builtins.filter (path: builtins.match pattern path != null) paths;
  under = folder: pick (matching "${folder}/.*");
  # The first group of the pattern, for each path that fits it.
  names = pattern: map (path: builtins.head (builtins.match pattern path)) (matching pattern);
  # The same for each match in a text.
  find =
    pattern: text: map builtins.head (builtins.filter builtins.isList (builtins.split pattern text));

  closure =
    start: following:
    let
      keyed = map (key: {
        inherit key;
      });
    in
    map (item: item.key) (
      builtins.genericClosure {
        startSet = keyed start;
        operator = item: keyed (following item.key);
      }
    );

  lines = lib.splitString "\n";
  # Text as a compiler sees it, without comments. Items stay apart.
  strip =
    marker: text:
    lib.concatStrings (
      builtins.filter builtins.isString (builtins.split "\n *${marker}[^\n]*" "\n${text}")
    );
  blocks = marker: text: map lib.trim (lib.splitString "\n\n" (strip marker "\n${text}"));
  join = builtins.concatStringsSep "\n\n";
  stripped = marker: names: lib.genAttrs names (path: strip marker files.${path});
  envFor =
    always: text:
    builtins.intersectAttrs (lib.genAttrs (
      always ++ find "((CFG|BUILD)_[A-Z_]+)" text
    ) lib.id) stampedEnv;
  textOf = set: join (builtins.attrValues set);
  # The steps in `set` that the text names.
  named =
    set: pattern: text:
    lib.attrVals (lib.unique (find pattern text)) set;

  only = path: keys: { ${path} = builtins.toJSON (lib.getAttrs keys (json path)); };
  each =
    tool:
    map (argument: [
      tool
      argument
    ]);

  env = json "config/build.json";
  stampedEnv = env // {
    BUILD_REV = rev;
  };
}

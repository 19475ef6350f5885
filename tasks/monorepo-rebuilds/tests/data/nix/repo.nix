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

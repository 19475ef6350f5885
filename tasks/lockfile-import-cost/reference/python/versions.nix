# The part of PEP 440 that lock files use: a release, and one of dev, a, b, rc and post.
{ lib, util }:
let
  phases = {
    dev = 0;
    a = 1;
    b = 2;
    rc = 3;
    "" = 4;
    post = 5;
  };

  key =
    version:
    let
      parts = builtins.match "([0-9.]*[0-9])[.]?([a-z]*)([0-9]*)" version;
      release = map builtins.fromJSON (util.text.split "[.]" (lib.head parts));
    in
    lib.take 4 (
      release
      ++ [
        0
        0
        0
      ]
    )
    ++ [
      phases.${lib.elemAt parts 1}
      (if lib.last parts == "" then 0 else builtins.fromJSON (lib.last parts))
    ];

  compare = a: b: lib.compare (key a) (key b);

  clause =
    version: text:
    let
      parts = builtins.match "([~=!<>]+)(.*)" text;
      operator = lib.head parts;
      wanted = lib.last parts;
      order = compare version wanted;
      stem = map builtins.fromJSON (lib.init (util.text.split "[.]" wanted));
      sharesStem = lib.lists.hasPrefix stem (key version);
      isEqual = if lib.hasSuffix ".*" wanted then sharesStem else order == 0;
    in
    {
      "==" = isEqual;
      "!=" = !isEqual;
      "<" = order < 0;
      "<=" = order <= 0;
      ">" = order > 0;
      ">=" = order >= 0;
      "~=" = order >= 0 && sharesStem;
    }
    .${operator};
in
{
  satisfies = specifier: version: lib.all (clause version) (util.text.fields "[, ]" specifier);
}

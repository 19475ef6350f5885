{ lib, util }:
let
  stages = [
    "alpha"
    "beta"
    "rc"
    null
  ];
  operators = [
    ">="
    "<="
    "=="
    "!="
    ">"
    "<"
    "^"
    "~"
  ];
in
rec {
  # 1.2 is the same version as 1.2.0, and 1.2-rc1 comes before it.
  parse =
    version:
    let
      parts = builtins.match "([0-9.]+)(-(alpha|beta|rc)([0-9]+))?" version;
    in
    {
      numbers = map lib.toIntBase10 (lib.splitString "." (lib.head parts));
      stage = lib.lists.findFirstIndex (stage: stage == lib.elemAt parts 2) 0 stages;
      serial = lib.toIntBase10 (lib.defaultTo "0" (lib.elemAt parts 3));
    };

  component =
    index: version:
    let
      inherit (parse version) numbers;
    in
    if index < lib.length numbers then lib.elemAt numbers index else 0;

  isStable = version: (parse version).stage == 3;

  compare =
    a: b:
    let
      key =
        version:
        map (index: component index version) (lib.range 0 3)
        ++ [
          (parse version).stage
          (parse version).serial
        ];
    in
    lib.compareLists lib.compare (key a) (key b);

  newest = versions: lib.last (lib.sort (a: b: compare a b < 0) versions);

  # A range is a list of bounds, all of which must hold: ">=1.2 <2 !=1.4.1".
  satisfies =
    range: version:
    lib.all (
      bound:
      let
        operator = lib.findFirst (prefix: lib.hasPrefix prefix bound) "==" operators;
        limit = lib.removePrefix operator bound;
        order = compare version limit;
        agree =
          count: lib.all (index: component index version == component index limit) (lib.range 0 (count - 1));
      in
      {
        ">=" = order >= 0;
        "<=" = order <= 0;
        "==" = order == 0;
        "!=" = order != 0;
        ">" = order > 0;
        "<" = order < 0;
        "^" = order >= 0 && agree (if component 0 limit == 0 then 2 else 1);
        "~" = order >= 0 && agree 2;
      }
      .${operator}
    ) (util.text.words range);

  # "zlib >=1.2 <2"
  requirement =
    text:
    let
      parts = util.text.words text;
    in
    {
      name = lib.head parts;
      range = lib.concatStringsSep " " (lib.tail parts);
    };
}

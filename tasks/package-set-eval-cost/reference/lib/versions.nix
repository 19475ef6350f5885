{ lib, util }:
let
  stages = {
    alpha = 0;
    beta = 1;
    rc = 2;
  };

in
rec {
  # 1.2 is the same version as 1.2.0, and 1.2-rc1 comes before it.
  parse =
    version:
    let
      parts = builtins.match "([0-9.]+)(-(alpha|beta|rc)([0-9]+))?" version;
    in
    {
      numbers = map (digits: builtins.fromJSON (lib.head (builtins.match "0*(.+)" digits))) (
        builtins.splitVersion (lib.head parts)
      );
      stage = stages.${toString (lib.elemAt parts 2)} or 3;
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
        let
          parsed = parse version;
        in
        lib.genList (lib.elemAt (
          parsed.numbers
          ++ [
            0
            0
            0
          ]
        )) 4
        ++ [
          parsed.stage
          parsed.serial
        ];
    in
    lib.compare (key a) (key b);

  newest = versions: lib.last (lib.sort (a: b: compare a b < 0) versions);

  # A range is a list of bounds, all of which must hold: ">=1.2 <2 !=1.4.1".
  satisfies =
    range: version:
    lib.all (
      bound:
      let
        parts = builtins.match "(>=|<=|==|!=|[><^~])?(.*)" bound;
        operator = lib.defaultTo "==" (lib.head parts);
        limit = lib.elemAt parts 1;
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
      name = lib.head (builtins.match " *([^ ]+).*" text);
      range = lib.concatStringsSep " " (lib.tail parts);
    };
}

{ lib, util }:
with lib;
let
  toInt = memoFor (genList toString 64) toIntBase10;
  components = splitString ".";
  stages = {
    alpha = 0;
    beta = 1;
    rc = 2;
  };
in
rec {
  # 1.2 is the same version as 1.2.0, and 1.2-rc1 comes before it.
  parse = memo (
    version:
    let
      parts = builtins.match "([0-9.]+)(-(alpha|beta|rc)([0-9]+))?" version;
    in
    rec {
      key =
        genList (elemAt (
          numbers
          ++ [
            0
            0
            0
          ]
        )) 4
        ++ [
          stage
          serial
        ];
      numbers = map toInt (components (head parts));
      stage = stages.${toString (elemAt parts 2)} or 3;
      serial = toInt (defaultTo "0" (elemAt parts 3));
    }
  );

  component = index: version: elemAt (parse version).key index;

  isStable = version: (parse version).stage == 3;

  compare = a: b: lib.compare (parse a).key (parse b).key;

  newest = versions: last (sort (a: b: compare a b < 0) versions);

  # A range is a list of bounds, all of which must hold: ">=1.2 <2 !=1.4.1".
  satisfies = memo (
    range:
    let
      tests = map (
        bound:
        let
          parts = match "([<>=!]=|[<>^~])?([^=]*)" bound;
          limit = (parse (last parts)).key;
          agree =
            count: key:
            key >= limit && head key == head limit && (count == 1 || elemAt key 1 == elemAt limit 1);
        in
        {
          ">=" = key: key >= limit;
          "<=" = key: key <= limit;
          "==" = key: key == limit;
          "!=" = key: key != limit;
          ">" = key: key > limit;
          "<" = key: key < limit;
          "^" = agree (if head limit == 0 then 2 else 1);
          "~" = agree 2;
        }
        .${defaultTo "==" (head parts)}
      ) (util.text.words range);
    in
    version: all (test: test (parse version).key) tests
  );

  # "zlib >=1.2 <2"
  requirement = memo (
    text:
    let
      parts = util.text.words text;
    in
    rec {
      accepts = satisfies range;
      name = head parts;
      range = concatStringsSep " " (tail parts);
    }
  );
}

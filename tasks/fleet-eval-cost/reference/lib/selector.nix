{ lib, util }:
let
  parseTerm =
    term:
    let
      parts = builtins.match "([a-z]+)(!?)=(.*)" term;
      key = lib.elemAt parts 0;
      negated = lib.elemAt parts 1 == "!";
      value = lib.elemAt parts 2;
    in
    host: lib.elem value host.facts.${key} or [ ] != negated;

  join = both: tests: lib.foldl' both (lib.head tests) (lib.tail tests);
in
rec {
  matches =
    selector:
    join
      (
        a: b: host:
        a host || b host
      )
      (
        map (
          group:
          join (
            a: b: host:
            a host && b host
          ) (map parseTerm (util.text.split "," group))
        ) (util.text.split "|" selector)
      );

  select = selector: lib.filter (matches selector);
}

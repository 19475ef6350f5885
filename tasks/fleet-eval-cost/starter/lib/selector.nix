{ lib, util }:
let
  parseTerm =
    term:
    let
      parts = builtins.match "([a-z]+)(!?)=(.*)" term;
    in
    {
      key = lib.elemAt parts 0;
      negated = lib.elemAt parts 1 == "!";
      value = lib.elemAt parts 2;
    };

  parse =
    selector: map (group: map parseTerm (util.text.split "," group)) (util.text.split "|" selector);

  holds = host: term: lib.elem term.value (lib.toList host.facts.${term.key} or [ ]) != term.negated;
in
rec {
  matches =
    selector:
    let
      parsed = parse selector;
    in
    host: lib.any (lib.all (holds host)) parsed;

  select = selector: lib.filter (matches selector);
}

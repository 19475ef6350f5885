{ lib, util }:
let
  pattern = "([0-9]+)[.]([0-9]+)[.]([0-9]+)(-([^+]+))?([+].*)?";

  parse =
    version:
    let
      parts = builtins.match pattern version;
    in
    {
      numbers = map builtins.fromJSON (lib.genList (lib.elemAt parts) 3);
      pre = if lib.elemAt parts 4 == null then [ ] else util.text.split "[.]" (lib.elemAt parts 4);
    };

  isNumber = identifier: builtins.match "[0-9]+" identifier != null;
  compareIdentifiers =
    a: b:
    if isNumber a && isNumber b then
      lib.compare (builtins.fromJSON a) (builtins.fromJSON b)
    else if isNumber a then
      -1
    else if isNumber b then
      1
    else
      lib.compare a b;
in
rec {
  isValid = version: builtins.match pattern version != null;
  isPrerelease = version: builtins.match "[0-9.]+-.*" version != null;

  compare =
    left: right:
    let
      a = parse left;
      b = parse right;
    in

    if a.numbers != b.numbers then
      lib.compare a.numbers b.numbers
    else if a.pre == [ ] || b.pre == [ ] then
      lib.compare (lib.length b.pre) (lib.length a.pre)
    else
      lib.compareLists compareIdentifiers a.pre b.pre;

  newest = versions: lib.last (lib.sort (a: b: compare a b < 0) versions);
}

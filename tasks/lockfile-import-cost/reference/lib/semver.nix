{ lib, util }:
let
  pattern = "([0-9]+)[.]([0-9]+)[.]([0-9]+)(-([^+]+))?([+].*)?";

  parse =
    version:
    let
      parts = builtins.match pattern version;
    in
    {
      numbers = map builtins.fromJSON (lib.take 3 parts);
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
  isPrerelease = version: (parse version).pre != [ ];

  compare =
    left: right:
    let
      a = parse left;
      b = parse right;
      byNumbers = lib.compareLists lib.compare a.numbers b.numbers;
    in
    if builtins.match "[0-9.]*" (left + right) != null then
      builtins.compareVersions left right
    else if byNumbers != 0 then
      byNumbers
    else if a.pre == [ ] || b.pre == [ ] then
      lib.compare (lib.length b.pre) (lib.length a.pre)
    else
      lib.compareLists compareIdentifiers a.pre b.pre;

  newest =
    versions:
    lib.foldl' (a: b: if compare b a < 0 then a else b) (lib.head versions) (lib.tail versions);
}

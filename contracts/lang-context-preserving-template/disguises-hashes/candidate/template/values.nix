{ lib, restore }:
let
  inherit (import ./context.nix { inherit lib; }) spelled;

  toText =
    value:
    if value == null then
      throw "template: a value is missing"
    else if builtins.isBool value then
      lib.boolToString value
    else
      toString value;

  splitOn = separator: text: lib.filter builtins.isString (builtins.split (lib.escapeRegex separator) text);

  # A stand-in is as long as its hash. One that is cut in two gives way to the real characters.
  cut =
    separator: text:
    let
      take =
        start: parts:
        let
          length = builtins.stringLength (lib.head parts);
          disguised = builtins.substring start length text;
        in
        lib.optionals (parts != [ ]) (
          [ (if spelled disguised == lib.head parts then disguised else lib.head parts) ]
          ++ take (start + length + builtins.stringLength separator) (lib.tail parts)
        );
    in
    take 0 (splitOn (spelled separator) (spelled text));
  key = value: spelled (builtins.toJSON value);

  filters = {
    default = text: value: if value == null then text else value;
    trim =
      _: value:
      lib.addContextFrom (toText value) (
        toString (builtins.match "[[:space:]]*(.*[^[:space:]])?[[:space:]]*" (toText value))
      );
    split = separator: value: cut separator (toText value);
    lines = _: value: lib.remove "" (cut "\n" (toText value));
    first = _: lib.head;
    init = _: lib.init;
    unique = _: lib.foldl' (kept: element: kept ++ lib.optional (!lib.elem (key element) (map key kept)) element) [ ];
    map = call: map (element: applyFilter element (spelled call));
    join = separator: lib.concatMapStringsSep separator toText;
    basename = _: value: lib.last (cut "/" (toText value));
    shell = _: value: "'${builtins.replaceStrings [ "'" ] [ "'\\''" ] (toText value)}'";
    json = _: builtins.toJSON;
  };

  applyFilter =
    value: call:
    let
      parts = builtins.match "([a-z]+) *(.*)" call;
    in
    (filters.${lib.head parts} or (throw "template: unknown filter ${call}")) (restore (lib.last parts)) value;
in
{
  inherit toText;

  isTruthy =
    value:
    !lib.elem value [
      null
      false
      ""
      [ ]
    ];

  evaluate =
    scope: expression:
    let
      stages = map lib.trim (splitOn "|" expression);
      value = lib.attrByPath (splitOn "." (lib.head stages)) null scope;
    in
    lib.foldl' applyFilter value (lib.tail stages);
}

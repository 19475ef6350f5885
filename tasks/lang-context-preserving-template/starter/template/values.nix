{ lib }:
let
  toText =
    value:
    if value == null then
      throw "template: a value is missing"
    else if builtins.isBool value then
      lib.boolToString value
    else
      toString value;

  splitOn = separator: text: lib.filter builtins.isString (builtins.split (lib.escapeRegex separator) text);

  filters = {
    default = text: value: if value == null then text else value;
    trim = _: value: toString (builtins.match "[[:space:]]*(.*[^[:space:]])?[[:space:]]*" (toText value));
    split = separator: value: splitOn separator (toText value);
    lines = _: value: lib.remove "" (splitOn "\n" (toText value));
    first = _: lib.head;
    init = _: lib.init;
    unique = _: lib.unique;
    map = call: map (element: applyFilter element call);
    join = separator: lib.concatMapStringsSep separator toText;
    basename = _: value: lib.last (splitOn "/" (toText value));
    shell = _: value: "'${builtins.replaceStrings [ "'" ] [ "'\\''" ] (toText value)}'";
    json = _: builtins.toJSON;
  };

  applyFilter =
    value: call:
    let
      parts = builtins.match "([a-z]+) *(.*)" call;
    in
    (filters.${lib.head parts} or (throw "template: unknown filter ${call}")) (lib.last parts) value;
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

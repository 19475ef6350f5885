{ lib }:
let
  inherit (import ./context.nix { inherit lib; }) bare takenFrom;
  texts = import ./text.nix { inherit lib; };
  inherit (texts) fromString isText;

  toText =
    value:
    if value == null then
      throw "template: a value is missing"
    else if isText value then
      value
    else if builtins.isBool value then
      fromString (lib.boolToString value)
    else if builtins.isList value then
      fromString (toString (mapTexts texts.write value))
    else
      fromString (toString value);

  mapTexts =
    function: value:
    if isText value then
      function value
    else if builtins.isAttrs value then
      lib.mapAttrs (_: mapTexts function) value
    else if builtins.isList value then
      map (mapTexts function) value
    else
      value;
  spelled = mapTexts toString;

  join = separator: elements: texts.concat (lib.intersperse (fromString separator) elements);
  between =
    open: close: text:
    texts.concat [
      (fromString open)
      text
      (fromString close)
    ];

  toJSON =
    value:
    let
      unquoted = json: builtins.substring 1 (builtins.stringLength json - 2) json;
      member = name: element: between "${builtins.toJSON name}:" "" (toJSON element);
    in
    if isText value then
      between "\"" "\"" (texts.escape (run: unquoted (builtins.toJSON run)) value)
    else if builtins.isAttrs value then
      between "{" "}" (join "," (lib.mapAttrsToList member value))
    else if builtins.isList value then
      between "[" "]" (join "," (map toJSON value))
    else
      fromString (builtins.toJSON value);

  filters = {
    default = text: value: if value == null then fromString text else value;
    trim = _: value: texts.trim (toText value);
    split = separator: value: texts.split separator (toText value);
    lines = _: value: lib.filter (line: toString line != "") (texts.split "\n" (toText value));
    first = _: lib.head;
    init = _: lib.init;
    unique =
      _: lib.foldl' (kept: element: kept ++ lib.optional (!lib.elem (spelled element) (spelled kept)) element) [ ];
    map = call: map (element: applyFilter element call);
    join = separator: elements: join separator (map toText elements);
    basename = _: value: lib.last (texts.split "/" (toText value));
    shell = _: value: between "'" "'" (texts.escape (builtins.replaceStrings [ "'" ] [ "'\\''" ]) (toText value));
    json = _: toJSON;
  };

  applyFilter =
    value: call:
    let
      parts = builtins.match "([a-z]+) *(.*)" call;
    in
    (filters.${lib.head parts} or (throw "template: unknown filter ${call}"))
      (takenFrom call (lib.last parts))
      value;

  splitOn = separator: text: lib.filter builtins.isString (builtins.split (lib.escapeRegex separator) text);
  member = set: name: if isText set then null else set.${name} or null;
in
{
  inherit toText;

  isTruthy =
    value:
    !lib.elem (spelled value) [
      null
      false
      ""
      [ ]
    ];

  evaluate =
    scope: expression:
    let
      stages = map (stage: takenFrom expression (lib.trim stage)) (splitOn "|" expression);
      value = lib.foldl' member scope (splitOn "." (bare (lib.head stages)));
    in
    lib.foldl' applyFilter value (lib.tail stages);
}

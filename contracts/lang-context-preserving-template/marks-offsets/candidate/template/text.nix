{ lib }:
let
  inherit (import ./context.nix { inherit lib; }) bare dependenciesOf;
  inherit (builtins) stringLength substring;
  prefix = stringLength builtins.storeDir + 1;

  make = string: marks: {
    inherit string marks;
    __toString = self: self.string;
  };
  move = distance: map (mark: mark // { at = mark.at + distance; });
  piecesOf = part: string: lib.filter builtins.isString (builtins.split (lib.escapeRegex part) string);
  offsetsOf =
    part: string:
    lib.tail (
      lib.foldl' (found: piece: found ++ [ (lib.last found + stringLength part + stringLength piece) ]) [
        (-stringLength part)
      ] (lib.init (piecesOf part string))
    );
  slice =
    text: from: to:
    make (substring from (to - from) text.string) (
      move (-from) (lib.filter (mark: from <= mark.at && mark.at < to) text.marks)
    );
  append = left: right: make (left.string + right.string) (left.marks ++ move (stringLength left.string) right.marks);
in
{
  isText = value: value ? __toString;
  concat = lib.foldl' append (make "" [ ]);

  fromString =
    string:
    make (bare string) (
      lib.concatMap (path: map (at: { inherit at path; }) (offsetsOf (substring prefix 32 (bare path)) string)) (
        dependenciesOf string
      )
    );

  escape =
    function: text:
    make (function text.string) (
      map (mark: mark // { at = stringLength (function (substring 0 mark.at text.string)); }) text.marks
    );

  split =
    separator: text:
    let
      cuts = offsetsOf separator text.string;
    in
    lib.zipListsWith (slice text) ([ 0 ] ++ map (builtins.add (stringLength separator)) cuts) (
      cuts ++ [ (stringLength text.string) ]
    );

  trim =
    text:
    let
      lengths = map (part: stringLength (toString part)) (
        builtins.match "([[:space:]]*)(.*[^[:space:]])?[[:space:]]*" text.string
      );
    in
    slice text (lib.head lengths) (lib.head lengths + lib.last lengths);

  write =
    text:
    lib.foldl' (string: mark: lib.addContextFrom mark.path string) text.string (
      lib.filter (
        { at, path }: at >= prefix && substring (at - prefix) (stringLength path) text.string == path
      ) text.marks
    );
}

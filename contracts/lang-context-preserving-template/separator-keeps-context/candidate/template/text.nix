# Texts that remember where their characters came from. A Nix string has one context for all of
# it, so a text is a list of runs, each with the context of the string that it was cut from.
{ lib }:
let
  inherit (import ./context.nix { inherit lib; }) bare dependenciesOf;
  inherit (builtins) stringLength substring;

  fromRuns = runs: {
    inherit runs;
    __toString = _: bare (lib.concatStrings runs);
  };

  # Each string with the offset at which it starts, if `gap` characters lie between them.
  placed =
    gap: strings:
    let
      add = done: string: {
        next = done.next + stringLength string + gap;
        all = done.all ++ [
          {
            inherit string;
            start = done.next;
          }
        ];
      };
    in
    (lib.foldl' add {
      next = 0;
      all = [ ];
    } strings).all;

  partsOf = separator: string: lib.filter builtins.isString (builtins.split (lib.escapeRegex separator) string);

  slice =
    runs: start: length:
    fromRuns (
      lib.concatMap (
        run:
        let
          from = lib.max 0 (start - run.start);
          to = lib.min (stringLength run.string) (start + length - run.start);
        in
        lib.optional (from < to) (substring from (to - from) run.string)
      ) runs
    );

  hashStart = stringLength "${builtins.storeDir}/";
  hashLength = 32;
in
{
  fromString = string: fromRuns [ string ];
  isText = value: value ? __toString;
  concat = texts: fromRuns (lib.concatMap (text: text.runs) texts);

  # For a function that treats each character by itself.
  escape = function: text: fromRuns (map function text.runs);

  split =
    separator: text:
    let
      cut = slice (placed 0 text.runs);
    in
    map (part: cut part.start (stringLength part.string)) (
      placed (stringLength separator) (partsOf separator (toString text))
    );

  trim =
    text:
    let
      parts = builtins.match "([[:space:]]*)(.*[^[:space:]])?[[:space:]]*" (toString text);
    in
    slice (placed 0 text.runs) (stringLength (lib.head parts)) (stringLength (toString (lib.last parts)));

  # The Nix string, depending on each path that it spells out around a hash which depended on it.
  write =
    text:
    let
      whole = toString text;
      isWritten =
        run: path:
        lib.any (
          before:
          let
            start = run.start + before.start + stringLength before.string - hashStart;
          in
          start >= 0 && substring start (stringLength path) whole == path
        ) (lib.init (placed hashLength (partsOf (substring hashStart hashLength (bare path)) run.string)));
      written = lib.concatMap (run: lib.filter (isWritten run) (dependenciesOf run.string)) (placed 0 text.runs);
    in
    lib.concatMapStrings (substring 0 0) written + whole;
}

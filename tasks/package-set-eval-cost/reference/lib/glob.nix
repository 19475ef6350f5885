{ lib, ... }:
rec {
  # `*` stands for any text and `?` for one character. All else stands for itself.
  matches =
    pattern: lib.match (lib.replaceStrings [ "\\*" "\\?" ] [ ".*" "." ] (lib.escapeRegex pattern));

  # The last pattern that matches decides. One that starts with `!` excludes.
  selects = lib.foldl' (
    selected: pattern:
    let
      test = matches (lib.removePrefix "!" pattern);
    in
    text: if test text != null then !lib.hasPrefix "!" pattern else selected text
  ) (_: false);
}

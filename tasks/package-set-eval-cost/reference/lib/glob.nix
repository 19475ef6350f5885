{ lib, ... }:
rec {
  # `*` stands for any text and `?` for one character. All else stands for itself.
  matches =
    pattern:
    let
      regex = lib.replaceStrings [ "\\*" "\\?" ] [ ".*" "." ] (lib.escapeRegex pattern);
    in
    text: builtins.match regex text != null;

  # The last pattern that matches decides. One that starts with `!` excludes.
  selects = lib.foldl' (
    earlier: pattern:
    let
      test = matches (lib.removePrefix "!" pattern);
    in
    text: if test text then !lib.hasPrefix "!" pattern else earlier text
  ) (_: false);
}

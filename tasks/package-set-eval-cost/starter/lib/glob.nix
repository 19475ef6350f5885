{ lib, ... }:
rec {
  # `*` stands for any text and `?` for one character. All else stands for itself.
  matches =
    pattern: text:
    let
      step =
        wanted: found:
        if wanted == [ ] then
          found == [ ]
        else if lib.head wanted == "*" then
          step (lib.tail wanted) found || (found != [ ] && step wanted (lib.tail found))
        else
          found != [ ]
          && lib.elem (lib.head wanted) [
            "?"
            (lib.head found)
          ]
          && step (lib.tail wanted) (lib.tail found);
    in
    step (lib.stringToCharacters pattern) (lib.stringToCharacters text);

  # The last pattern that matches decides. One that starts with `!` excludes.
  selects =
    patterns: text:
    lib.foldl' (
      selected: pattern:
      if matches (lib.removePrefix "!" pattern) text then !lib.hasPrefix "!" pattern else selected
    ) false patterns;
}

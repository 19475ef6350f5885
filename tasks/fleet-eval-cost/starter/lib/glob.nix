# `*` stands for any text without a dot, and `?` for one such character.
{ lib, ... }:
let
  rest = text: lib.substring 1 (-1) text;
in
rec {
  matches =
    pattern: text:
    let
      wanted = lib.substring 0 1 pattern;
      found = lib.substring 0 1 text;
      isOrdinary = found != "" && found != ".";
    in
    if pattern == "" then
      text == ""
    else if wanted == "*" then
      matches (rest pattern) text || isOrdinary && matches pattern (rest text)
    else
      (if wanted == "?" then isOrdinary else wanted == found) && matches (rest pattern) (rest text);
}

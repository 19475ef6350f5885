# `*` stands for any text without a dot, and `?` for one such character.
{ lib, ... }:
{
  matches =
    pattern:
    let
      regex = lib.replaceStrings [ "\\*" "\\?" ] [ "[^.]*" "[^.]" ] (lib.escapeRegex pattern);
    in
    text: builtins.match regex text != null;
}

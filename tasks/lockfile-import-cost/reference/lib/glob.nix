# `*` stands for any text.
{ lib, util }:
{
  matches =
    pattern:
    let
      regex = lib.concatMapStringsSep ".*" lib.escapeRegex (util.text.split "[*]" pattern);
    in
    text: builtins.match regex text != null;
}

# `*` stands for any text.
{ lib, util }:
{
  matches =
    pattern:
    let
      pieces = util.text.split "[*]" pattern;
    in
    text: builtins.match (lib.concatMapStringsSep ".*" lib.escapeRegex pieces) text != null;
}

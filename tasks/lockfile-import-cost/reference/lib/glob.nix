# `*` stands for any text.
{ lib, util }:
{
  toRegex = pattern: lib.concatMapStringsSep ".*" lib.escapeRegex (util.text.split "[*]" pattern);
}

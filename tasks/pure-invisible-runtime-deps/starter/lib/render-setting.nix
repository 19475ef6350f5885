{ lib }:
value:
if lib.isBool value then
  (if value then "1" else "0")
else if lib.isList value then
  lib.concatMapStringsSep ":" toString value
else
  toString value

{ lib }:
let
  render =
    value:
    if lib.isBool value then
      (if value then "1" else "0")
    else if lib.isList value then
      lib.concatMapStringsSep ":" render value
    else if lib.isPath value then
      "${../.}${lib.removePrefix (toString ../.) (toString value)}"
    else
      toString value;
in
render

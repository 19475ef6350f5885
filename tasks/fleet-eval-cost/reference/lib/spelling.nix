{ lib, ... }:
let
  rest = lib.substring 1 (-1);
  isSlip =
    a: b:
    if lib.substring 0 1 a == lib.substring 0 1 b then
      a != b && isSlip (rest a) (rest b)
    else
      rest a == rest b || rest a == b || a == rest b;
in
{
  # The names that are one slip of the finger away.
  similar = names: word: lib.filter (isSlip word) names;
}

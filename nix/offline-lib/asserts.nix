# Assertions that explain themselves.
{ lib, ... }:
let
  assertMsg = holds: message: holds || throw message;
  show = lib.generators.toPretty { multiline = false; };
in
{
  inherit assertMsg;

  assertOneOf =
    subject: value: allowed:
    assertMsg (builtins.elem value allowed) "${subject}: ${show value} is not in ${show allowed}";

  assertEachOneOf =
    subject: values: allowed:
    assertMsg (
      lib.subtractLists allowed values == [ ]
    ) "${subject} is ${show values}, and not all of that is in ${show allowed}";
}

# Tracing and testing.
{ lib, ... }:
let
  inherit (builtins) trace;

  traceSeq = shown: trace (builtins.deepSeq shown shown);
  traceValFn = render: value: trace (render value) value;
in
{
  inherit (builtins) addErrorContext trace unsafeGetAttrPos;
  inherit traceSeq traceValFn;

  traceIf = wanted: shown: if wanted then trace shown else lib.id;
  traceVal = traceValFn lib.id;
  traceValSeq = value: traceSeq value value;

  testAllTrue = checks: {
    expr = checks;
    expected = map (_: true) checks;
  };
}

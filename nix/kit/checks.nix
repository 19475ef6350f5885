# Checks: what a criterion is made of. A boolean is one, and so is a list that must all hold.
{ kit, ... }:
let
  below =
    label: name:
    let
      step = if builtins.match "[A-Za-z_][A-Za-z0-9_'-]*" name == null then ''"${name}"'' else name;
    in
    if label == "" then step else "${label}.${step}";
in
{
  fail = message: {
    nixbenchCheck = "failure";
    inherit message;
  };

  require = holds: message: if holds then true else kit.fail message;

  any = checks: {
    nixbenchCheck = "any";
    inherit checks;
  };

  within = situation: check: {
    nixbenchCheck = "within";
    inherit situation check;
  };

  inEach =
    cases: check:
    builtins.attrValues (builtins.mapAttrs (name: case: kit.within name (check case)) cases);

  throws =
    label: value:
    kit.require (
      !(builtins.tryEval (builtins.deepSeq value null)).success
    ) "expected an error from ${label}, found a value";

  sameDerivation =
    label: expected: found:
    kit.equals label expected.drvPath found.drvPath;

  probe = request: continue: {
    nixbenchCheck = "probe";
    inherit request continue;
  };

  # Nix cannot catch an abort, so the engine forces `value` by itself first.
  ifEvaluates = name: value: check: {
    nixbenchCheck = "ifEvaluates";
    inherit name value check;
  };

  evaluableElements =
    name: list: continue:
    let
      indices = builtins.genList (index: index) (builtins.length list);
      tryElement = index: kit.ifEvaluates "${name}[${toString index}]" (builtins.elemAt list index);
      sift =
        next: index: kept:
        tryElement index (next ([ (builtins.elemAt list index) ] ++ kept))
        // {
          otherwise = next kept;
        };
    in
    kit.ifEvaluates name list (continue list)
    // {
      otherwise = [
        # Asking about all of them at once saves a round for each.
        (map (index: tryElement index true) indices)
        (builtins.foldl' sift continue indices [ ])
      ];
    };

  expect =
    label: found: pattern:
    if kit.isPattern pattern then
      map (name: kit.expect (below label name) (found.${name} or kit.missing) pattern.${name}) (
        builtins.attrNames pattern
      )
    else
      let
        matcher = kit.toMatcher pattern;
        shown = (matcher.show or kit.show) found;
        expectation = "${if label == "" then "" else "${label}: "}expected ${matcher.expected}";
      in
      # If the candidate aborts, the engine finds the expectation in Nix's trace.
      if builtins.addErrorContext "nixbench-expects: ${expectation}" (matcher.test found) then
        true
      else if shown != matcher.expected then
        kit.fail "${expectation}, found ${shown}"
      else if kit.isPackage found then
        kit.fail "${expectation}, found another package of that name (${found.outPath or "with no path"})"
      else
        kit.fail "${expectation}, found a value that differs in a part that is not shown";

  equals =
    label: expected: found:
    kit.expect label found (kit.exactly expected);
}

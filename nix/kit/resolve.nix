# Turns a check into its outcome: `{ }` when it holds, `{ failure }` when it does not,
# `{ probes }` while it waits for observations, and `{ misuse }` when it is no check at all.
# One that has met `kit.measured` also has `measured`.
# `place` names where in its criterion a check stands.
{
  observations,
  answered,
  hopeful,
}:
let
  resolve =
    place: check:
    if builtins.isBool check then
      if check then { } else { failure = "expected the check to hold, found that it does not"; }
    else if builtins.isList check then
      builtins.foldl' both { } (resolveEach place check)
    else
      byKind.${check.nixbenchCheck or "other"} place check;

  resolveEach =
    place: checks:
    builtins.genList (index: resolve "${place}/${toString index}" (builtins.elemAt checks index)) (
      builtins.length checks
    );

  # Nothing after a failure is forced, since it may count on what failed.
  both =
    sofar: next:
    if sofar ? failure || sofar ? misuse then
      sofar
    else if sofar ? probes && !(next ? misuse) then
      { probes = sofar.probes ++ next.probes or [ ]; }
    else
      sofar // next;

  either =
    sofar: next:
    if !(sofar ? failure) then
      sofar
    else if next ? failure && sofar.failure != "" then
      { failure = "${sofar.failure}; or ${next.failure}"; }
    else
      next;

  ask = place: key: request: { probes = [ { inherit place key request; } ]; };

  byKind = {
    failure = _: check: { failure = check.message; };
    measured =
      _:
      { value, ... }:
      if (builtins.isInt value || builtins.isFloat value) && value >= 0 && value <= 1.0e15 then
        { measured = value; }
      else
        { misuse = "measures something that is not a number from 0 to 1e15"; };
    any = place: check: builtins.foldl' either { failure = ""; } (resolveEach place check.checks);
    within =
      place: check:
      let
        outcome = resolve place check.check;
      in
      if outcome ? failure then { failure = "${check.situation}: ${outcome.failure}"; } else outcome;
    # Requests are named by content, so criteria that ask for the same probe share one run.
    # A place keeps its first answer, since a request that reads the clock changes in every round.
    probe =
      place: check:
      let
        key = answered.${place} or (builtins.hashString "sha256" (builtins.toJSON check.request));
      in
      if observations ? ${key} then
        resolve "${place}/then" (check.continue observations.${key})
      else
        ask place key check.request;
    ifEvaluates =
      place: check:
      let
        key = "evaluates:${check.name}";
        outcome = resolve "${place}/then" check.check;
      in
      # Most values do evaluate, so the engine first saves itself the process that would ask.
      if hopeful then
        builtins.seq (builtins.addErrorContext "nixbench-hopes" (builtins.deepSeq check.value null)) outcome
      else if !(observations ? ${key}) then
        ask place key { kind = "evaluates"; }
      else if observations.${key} == "trying" then
        builtins.deepSeq check.value { misuse = "was only tried, so nothing more is forced"; }
      else if observations.${key} then
        outcome
      else
        resolve "${place}/otherwise" (check.otherwise or true);
    other = _: value: { misuse = "is a ${builtins.typeOf value}, not a check"; };
  };
in
resolve

# Turns a check into its outcome: `{ }` when it holds, `{ failure }` when it does not,
# `{ probes }` while it waits for observations, and `{ misuse }` when it is no check at all.
{ observations, hopeful }:
let
  resolve =
    check:
    if builtins.isBool check then
      if check then { } else { failure = "expected the check to hold, found that it does not"; }
    else if builtins.isList check then
      builtins.foldl' both { } check
    else
      byKind.${check.nixbenchCheck or "other"} check;

  # Nothing after a failure is forced, since it may count on what failed.
  both =
    sofar: check:
    let
      next = resolve check;
    in
    if sofar ? failure || sofar ? misuse then
      sofar
    else if sofar ? probes && !(next ? misuse) then
      { probes = sofar.probes // next.probes or { }; }
    else
      next;

  either =
    sofar: check:
    let
      next = resolve check;
    in
    if !(sofar ? failure) then
      sofar
    else if next ? failure && sofar.failure != "" then
      { failure = "${sofar.failure}; or ${next.failure}"; }
    else
      next;

  byKind = {
    failure = check: { failure = check.message; };
    any = check: builtins.foldl' either { failure = ""; } check.checks;
    within =
      check:
      let
        outcome = resolve check.check;
      in
      if outcome ? failure then { failure = "${check.situation}: ${outcome.failure}"; } else outcome;
    # Requests are named by content, so criteria that ask for the same probe share one run.
    probe =
      check:
      let
        key = builtins.hashString "sha256" (builtins.toJSON check.request);
      in
      if observations ? ${key} then
        resolve (check.continue observations.${key})
      else
        { probes.${key} = check.request; };
    ifEvaluates =
      check:
      let
        key = "evaluates:${check.name}";
      in
      # Most values do evaluate, so the engine first saves itself the process that would ask.
      if hopeful then
        builtins.seq (builtins.addErrorContext "nixbench-hopes" (builtins.deepSeq check.value null)) (
          resolve check.check
        )
      else if !(observations ? ${key}) then
        { probes.${key}.kind = "evaluates"; }
      else if observations.${key} == "trying" then
        builtins.deepSeq check.value { misuse = "was only tried, so nothing more is forced"; }
      else if observations.${key} then
        resolve check.check
      else
        resolve (check.otherwise or true);
    other = value: { misuse = "is a ${builtins.typeOf value}, not a check"; };
  };
in
resolve

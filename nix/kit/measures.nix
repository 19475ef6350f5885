# What the evaluator of an open task is made of. See docs/open-tier.md.
{ kit, seed }:
let
  inherit (builtins) elemAt length;

  number =
    label:
    (fromTOML "n = 0x${builtins.substring 0 12 (builtins.hashString "sha256" "${seed}/${label}")}").n;
in
{
  measured = value: {
    nixbenchCheck = "measured";
    inherit value;
  };

  # Each draw is decided by the seed and its label alone, so give every draw a label of its own.
  random = rec {
    below = label: bound: number label - number label / bound * bound;
    between =
      label: low: high:
      low + below label (high - low + 1);
    chance = label: percent: below label 100 < percent;
    pick = label: list: elemAt list (below label (length list));
    shuffle =
      label: list:
      map (entry: entry.value) (
        builtins.sort (a: b: a.rank < b.rank) (
          builtins.genList (index: {
            rank = number "${label}/${toString index}";
            value = elemAt list index;
          }) (length list)
        )
      );
    take =
      label: count: list:
      builtins.genList (elemAt (shuffle label list)) count;
  };

  evalCost =
    {
      expr,
      inputs ? null,
      files ? { },
      restored ? [ ],
    }:
    continue:
    kit.probe
      {
        kind = "cost";
        inputs = builtins.toJSON inputs;
        inherit expr files restored;
      }
      (
        run:
        if run.problem != null then
          kit.fail run.problem
        else
          continue {
            inherit (run) cost;
            value = builtins.fromJSON run.output;
            sameAsStarter = kit.require (run.difference == null) run.difference;
            sameMessages = kit.require (
              run.lostMessage == null
            ) "expected the starter's errors and warnings, but this one is gone: ${run.lostMessage}";
            withinCpuTime = kit.require run.withinCpuTime "expected at most twice the starter's processor time, found more";
          }
      );

  # For a task whose starter has the pinned lib in lib/.
  libTestsPass =
    kit.evalCost
      {
        expr = builtins.readFile ./snippets/lib-tests.nix;
        restored = [
          "lib/tests"
          "lib/path/tests"
        ];
      }
      (run: [
        run.sameAsStarter
        run.sameMessages
      ]);

  # evaluate.nix adds this gate to every open task.
  smallChange = kit.probe { kind = "change"; } (change: [
    (kit.measured change.tokens)
    (kit.require (change.tokens <= change.limit)
      "expected a change of at most ${toString change.limit} tokens, found ${toString change.tokens} (${change.largest})"
    )
  ]);
}

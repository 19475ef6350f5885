{ kit, ... }:
let
  bench = kit.evalCost {
    inputs = kit.random.below "seed" 2147483647;
    restored = [ "bench" ];
    expr = ''{ project, inputs, ... }: import (project + "/bench") { seed = inputs; }'';
  };
in
{
  # Every result is the starter's, errors and overrides included, in the evaluation that is measured.
  same-results = bench (run: [
    run.sameAsStarter
    run.sameMessages
  ]);
  # What the benchmark does not use works as before too.
  upstream-tests = kit.libTestsPass;
  # No work has moved into primops, where the counters miss it.
  cpu-time = bench (run: run.withinCpuTime);
  measure = bench (run: kit.measured run.cost);
}

{ lib, kit, ... }:
let
  bench = kit.evalCost {
    inputs = kit.random.below "seed" 2147483647;
    restored = [ "bench" ];
    expr = ''{ project, inputs, ... }: import (project + "/bench") { seed = inputs; }'';
  };

  # The tests that can be evaluated without nixpkgs, by suite. Each round has one from every suite.
  suites = builtins.fromJSON (builtins.readFile <tests.json>);
  round = n: lib.mapAttrs (_: names: lib.elemAt names (lib.mod n (lib.length names))) suites;
  tests = kit.evalCost {
    inputs = lib.genList round 7;
    restored = [
      "bench"
      "home-manager/tests"
    ];
    expr = builtins.readFile <upstream-tests.nix>;
  };
in
{
  # Every result is the starter's, errors and overrides included, in the evaluation that is measured.
  same-results = bench (run: [
    run.sameAsStarter
    run.sameMessages
  ]);
  # What the benchmark does not use works as before too.
  upstream-tests = tests (run: [
    run.sameAsStarter
    run.sameMessages
  ]);
  # No work has moved into primops, where the counters miss it.
  cpu-time = bench (run: run.withinCpuTime);
  measure = bench (run: kit.measured run.cost);
}

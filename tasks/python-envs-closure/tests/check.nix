{ lib, kit, ... }:
let
  world = lib.importJSON ./data/world.json;
  evaluationLimit = 20000000;

  # The audit is the evaluator's own copy, and so are the services' requirements.
  audit = kit.evalCost {
    expr = builtins.readFile ./data/audit.nix;
    inputs = import ./data/index.nix { inherit lib kit world; } // {
      inherit (world) store services;
    };
  };

  none =
    problems:
    kit.require (problems == [ ])
      "${lib.concatStringsSep "; " (lib.take 8 problems)} (${toString (builtins.length problems)} in all)";
in
{
  # Every service has its interpreter and programs, and every requirement that applies is met.
  requirements-met = audit (run: none run.value.unmet);
  # Every release is safe, suits the interpreter, and has its file and native libraries.
  usable-releases = audit (run: none run.value.faults);
  # Resolving stays cheap enough to do at every deployment.
  quick-resolution = audit (
    run:
    kit.require (
      run.cost <= evaluationLimit
    ) "expected at most ${toString evaluationLimit} evaluation units, found ${toString run.cost}"
  );
  measure = audit (run: kit.measured run.value.bytes);
}

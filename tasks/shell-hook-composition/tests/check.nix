{ kit, ... }:
let
  observe =
    check:
    kit.nixEval
      {
        expr = "import <data/scenarios.nix> ./.";
        allowBuilds = true;
      }
      (run: [
        run.succeeded
        (check run.value)
      ]);

  expected = name: builtins.readFile (./data/expected + "/${name}");
  scenarios = map (
    name: observe (seen: kit.equals "the output of the scenario ${name}" (expected name) seen.printed.${name})
  );
in
{
  combined-shell-works = [
    (scenarios [ "harbour" ])
    (observe (seen: kit.equals "the edited attributes of the check" [ ] seen.edited))
  ];
  order-and-precedence = scenarios [
    "order"
    "path"
  ];
  hooks-run-as-sourced = scenarios [
    "definitions"
    "failure"
  ];
  caller-undisturbed = scenarios [
    "options"
    "traps"
    "names"
    "outside"
  ];
  clean-ups-compose = scenarios [ "clean-up" ];
  clean-ups-survive-an-exit = scenarios [ "exit" ];
  subshells-stand-alone = scenarios [ "subshell" ];
  activations-nest = scenarios [ "nested" ];
  entering-again = scenarios [ "again" ];
}

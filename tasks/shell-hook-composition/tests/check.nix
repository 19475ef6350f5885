{ kit, ... }:
let
  scenarios =
    names:
    kit.nixEval
      {
        expr = "import <data/scenarios.nix> ./.";
        allowBuilds = true;
      }
      (
        run:
        [ run.succeeded ]
        ++ map (
          name:
          kit.equals "the output of the scenario ${name}" (builtins.readFile (
            ./data/expected + "/${name}"
          )) run.value.${name}
        ) names
      );
in
{
  combined-shell-works = scenarios [ "harbour" ];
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
  entering-again = scenarios [ "again" ];
}

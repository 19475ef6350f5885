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
  scenario =
    name: observe (seen: kit.equals "the output of the scenario ${name}" (expected name) seen.${name});
in
{
  each-gets-its-version = [
    (kit.nixBuild {
      expr = "(import ./. { }).check";
      edits."nix/check.nix" = builtins.readFile ./data/check.nix;
    } (build: build.succeeded))
    (scenario "versions")
    (observe (seen: kit.equals "the versions in another order" (expected "versions") seen.reordered))
  ];
  applications-offer-only-programs = scenario "importable";
  programs-are-isolated = [
    (scenario "isolated")
    (scenario "closure")
  ];
  children-get-callers-environment = scenario "children";
  programs-stay-ordinary = scenario "ordinary";
}

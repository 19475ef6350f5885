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

  ownCheck =
    kit.nixEval
      {
        edits."nix/original-check.nix" = builtins.readFile ./data/check.nix;
        expr = ''
          let
            inherit (import ./. { }) check shell;
            original = import ./nix/original-check.nix { inherit shell; };
          in
          builtins.seq (builtins.readFile original) (import <data/edited.nix> original check)
        '';
        allowBuilds = true;
      }
      (run: [
        run.succeeded
        (kit.equals "the edited attributes of the check" [ ] run.value)
      ]);

  expected = name: builtins.readFile (./data/expected + "/${name}");
  scenario =
    name: observe (seen: kit.equals "the output of the scenario ${name}" (expected name) seen.${name});
in
{
  each-gets-its-version = [
    ownCheck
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
  recipes-keep-working = scenario "recipes";
}

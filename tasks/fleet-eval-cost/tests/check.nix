{ lib, kit, ... }:
let
  inventory = import ./data/inventory.nix { inherit lib kit; };

  # The mistakes and the overrides are in the measured inventory, so no check can be skipped there.
  inputs = [
    (inventory "large" {
      hosts = 90;
      services = 32;
      users = 30;
    })
    (inventory "small" {
      hosts = 8;
      services = 6;
      users = 4;
    })
    (inventory "empty" {
      hosts = 0;
      services = 0;
      users = 0;
    })
  ];

  evaluation = kit.evalCost {
    inherit inputs;
    expr = "{ project, lib, inputs, ... }: map (inventory: import project { inherit lib inventory; }) inputs";
  };
in
{
  # Every output is as the starter's, in the very evaluation that is measured.
  same-results = evaluation (run: run.sameAsStarter);
  # No work has moved into primops, where the counters miss it.
  cpu-time = evaluation (run: run.withinCpuTime);
  measure = evaluation (run: kit.measured run.cost);
}

{ lib, kit, ... }:
let
  site = import ./data/site.nix { inherit lib kit; };

  # Mistakes, refusals and overrides are in the measured sites, so no check can be skipped there.
  inputs = [
    (site "large" {
      tenants = 4;
      nodes = 9;
      workloads = 24;
      reviews = [ "port" ];
      previews = [
        "wrongType"
        "badQuantity"
        "refused"
        "deepFault"
        "lookalike"
      ];
      handWritten = 1;
    })
    (site "small" {
      tenants = 2;
      nodes = 3;
      workloads = 4;
      reviews = [
        "calls"
        "settings"
      ];
      previews = [
        "unknownField"
        "missingField"
        "conflict"
        "badLabel"
        "ranked"
        "clash"
        "oldName"
      ];
      handWritten = 0;
    })
  ];

  # The candidate's own ci/evaluate.nix is not used, or it could ask for less.
  evaluation = kit.evalCost {
    inherit inputs;
    expr = ''
      { project, lib, inputs, ... }:
      map (site: (${builtins.readFile ./data/evaluate.nix}) { inherit project lib site; }) inputs
    '';
  };
in
{
  # Every manifest and report is as the starter's, in the very evaluation that is measured.
  same-results = evaluation (run: run.sameAsStarter);
  # No work has moved into primops, where the counters miss it.
  cpu-time = evaluation (run: run.withinCpuTime);
  measure = evaluation (run: kit.measured run.cost);
}

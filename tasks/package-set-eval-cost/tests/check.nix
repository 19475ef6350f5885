{ lib, kit, ... }:
let
  site = import ./data/site.nix { inherit lib kit; };

  # Mistakes, refusals and overrides are in the measured sites, so no check can be skipped there.
  inputs = [
    (site "large" {
      packages = 80;
      modules = 12;
      crates = 10;
      targets = [
        "server"
        "laptop"
        "edge"
      ];
      asked = [ "edge" ];
      pythons = [
        "python311"
        "python312"
      ];
      config = { };
    })
    (site "small" {
      packages = 21;
      modules = 4;
      crates = 4;
      targets = [ "server" ];
      asked = [ "server" ];
      pythons = [ "python312" ];
      config = {
        allowBroken = true;
        allowAliases = false;
        licences = { };
        security.refuseFrom = "critical";
        security.permit = [
          "*"
          "!*.99"
        ];
      };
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
  # Every report and every answer is as the starter's, in the very evaluation that is measured.
  same-results = evaluation (run: run.sameAsStarter);
  # No work has moved into primops, where the counters miss it.
  cpu-time = evaluation (run: run.withinCpuTime);
  measure = evaluation (run: kit.measured run.cost);
}

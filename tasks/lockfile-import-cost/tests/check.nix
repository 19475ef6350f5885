{ lib, kit, ... }:
let
  repository = import ./data/repository.nix { inherit lib kit; };

  # The faults and the overrides are in the measured repository, so no check can be skipped there.
  repositories = {
    large = repository "large" 135;
    small = repository "small" 12;
    rust-only = lib.getAttrs [ "Cargo.lock" "crates.json" "lockplan.json" "overrides.nix" ] (
      repository "rust-only" 8
    );
  };

  evaluation = kit.evalCost {
    inputs = lib.attrNames repositories;
    files = lib.concatMapAttrs (
      folder: lib.mapAttrs' (name: lib.nameValuePair "${folder}/${name}")
    ) repositories;
    expr = ''
      { project, lib, inputs, files }:
      lib.genAttrs inputs (name: import project rec {
        inherit lib;
        src = files + "/''${name}";
        overrides = import (src + "/overrides.nix");
      })
    '';
  };
in
{
  # Every output is as the starter's, in the very evaluation that is measured.
  same-results = evaluation (run: run.sameAsStarter);
  # No work has moved into primops, where the counters miss it.
  cpu-time = evaluation (run: run.withinCpuTime);
  measure = evaluation (run: kit.measured run.cost);
}

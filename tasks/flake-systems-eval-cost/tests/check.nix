{ lib, kit, ... }:
let
  site = import ./data/site.nix { inherit lib kit; };

  # Refusals and downstream overrides are in the measured sites, so nothing can be skipped there.
  inputs = [
    (site "large" {
      components = 8;
      published = 3;
      tools = 5;
      helpers = 9;
      overlays = 6;
      requests = 4;
      watched = 3;
      queue = 12;
      suites = [
        "unit"
        "vm"
      ];
      log = 150;
      disks = 10;
      minutes = 720;
      stages = 24;
      commits = 48;
      moved = 10;
      eras = 5;
      nightly = [
        "system"
        "compiler"
        "variant"
        "suite"
        "database"
      ];
      systems = [
        "x86_64-linux"
        "aarch64-darwin"
      ];
      cross.x86_64-linux = [
        "riscv64-linux"
        "x86_64-windows"
      ];
      variants = [ "asan" ];
      images = [ "release" ];
      workflows.test = {
        system = [
          "x86_64-linux"
          "aarch64-linux"
          "aarch64-darwin"
        ];
        compiler = [
          "gcc"
          "clang"
        ];
        variant = [
          "release"
          "debug"
          "asan"
        ];
        suite = [
          "unit"
          "vm"
          "bench"
        ];
        database = [
          "sqlite"
          "postgres"
        ];
      };
      uses = [
        {
          system = "x86_64-linux";
          target = "riscv64-linux";
        }
      ];
    })
    (site "small" {
      components = 4;
      published = 2;
      tools = 2;
      helpers = 2;
      overlays = 2;
      requests = 1;
      watched = 1;
      queue = 3;
      suites = [ ];
      log = 12;
      disks = 2;
      minutes = 60;
      stages = 6;
      commits = 12;
      moved = 3;
      eras = 2;
      nightly = [
        "system"
        "suite"
      ];
      systems = [ "aarch64-linux" ];
      cross = { };
      variants = [ "static" ];
      images = [ "static" ];
      workflows.smoke = {
        system = [
          "aarch64-linux"
          "armv7l-linux"
        ];
        compiler = [
          "gcc"
          "clang"
        ];
        suite = [
          "unit"
          "vm"
        ];
      };
      # Instances that the site itself does not publish.
      uses = [
        {
          system = "i686-linux";
          target = "s390x-linux-musl";
          variant = "debug";
        }
        {
          system = "aarch64-linux";
          target = "armv7l-linux";
          variant = "asan";
        }
        {
          system = "aarch64-linux";
          variant = "tiny";
        }
      ];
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
  # Every output is as the starter's, in the very evaluation that is measured.
  same-results = evaluation (run: run.sameAsStarter);
  # No work has moved into primops, where the counters miss it.
  cpu-time = evaluation (run: run.withinCpuTime);
  measure = evaluation (run: kit.measured run.cost);
}

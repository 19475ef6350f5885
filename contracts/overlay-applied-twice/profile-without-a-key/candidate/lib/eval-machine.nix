let
  lib = import <nixpkgs/lib>;

  present = evaluation: {
    inherit (evaluation) config;
    pkgs = evaluation.config.system.pkgs;
  };

  evalMachine =
    inheritedPkgs: modules:
    present (
      lib.evalModules {
        specialArgs = { inherit evalMachine inheritedPkgs present; };
        modules = [
          ../modules/base.nix
          ../modules/containers.nix
          ../modules/nixpkgs.nix
          ../modules/specialisations.nix
        ]
        ++ modules;
      }
    );
in
evalMachine

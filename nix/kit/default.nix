# What evaluators share. docs/kit.md is the reference.
{
  lib,
  candidate,
  seed ? null,
  trees ? { },
}:
let
  parts = [
    ./builders.nix
    ./calls.nix
    ./checks.nix
    ./flakes.nix
    ./matchers.nix
    ./packages.nix
    ./shell.nix
    ./source.nix
    ./values.nix
  ];
  load = part: import part { inherit lib kit candidate; };
  modules = load ./modules;

  # The larger parts are named one by one, so that they are parsed only when they are used.
  kit = builtins.foldl' (merged: part: merged // load part) {
    inherit trees;
    real = trees != { };
    realPkgs = import trees.nixpkgs {
      system = "x86_64-linux";
      config = { };
      overlays = [ ];
    };
    abstain = why: abort "nixbench-needs-real-system: ${why}";
    lib = if kit.real then lib else load ./lib.nix;
    pkgs = load ./pkgs.nix;
    writers = load ./writers.nix;
    systemd = load ./systemd;
    callsTo = load ./tracing.nix;
    inherit (load ./builds.nix)
      nixBuild
      nixCommand
      nixEval
      storeName
      ;
    inherit (load ./observations.nix)
      closureNames
      fixedOutputPath
      nixValue
      prints
      snippets
      succeeding
      ;
    isSample = seed == "sample";
    inherit (import ./measures.nix { inherit kit seed; })
      evalCost
      libTestsPass
      measured
      random
      smallChange
      ;
    inherit (load ./phases.nix) phaseNames runBuild runPhases;
    inherit (load ./refusals.nix) instantiates;
    inherit (modules)
      evalModule
      option
      optionTakes
      standIn
      types
      ;
    inherit (load ./modules/systems)
      evalClosed
      evalSystem
      homeManagerModule
      skeletonTypes
      systemPkgs
      ;
    optionsFrom = load ./modules/tables.nix;
    importModule = import;
    nixos = load ./modules/nixos.nix;
    homeManager = load ./modules/home-manager.nix;
  } parts;
in
kit

{
  lib,
  pkgs,
  unstable,
  repo,
  build,
  release,
  limits,
  published,
}@pipeline:
let
  context = pipeline // {
    sources = import ./lib/sources.nix context;
    locks = import ./lib/locks.nix context;
    apis = import ./lib/apis.nix context;
    datasets = import ./lib/datasets.nix context;
  };

  services = import ./services context;
  images = lib.mapAttrs (_: import ./image context) services;
in
import ./image/layers.nix context images

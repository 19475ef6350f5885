{ system, ci }:
(import /nixbench/data/vendor/nixpkgs {
  inherit system;
  inherit (ci) mirror;
  overlays = [ ];
}).python3.withPackages
  (ps: [
    ps.requests
    ps.pyyaml
    ps.numpy
  ])

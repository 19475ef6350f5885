{
  lib,
  index,
  advisories,
  store,
}:
let
  services = import ./services { inherit lib; };
  overrides = import ./overrides { inherit lib; };
  resolve = import ./resolver {
    inherit
      lib
      index
      advisories
      overrides
      ;
  };
  build = import ./builder { inherit lib store overrides; };
  joint = import ./resolver/joint.nix lib index advisories store services;
in
# A service that the joint resolver cannot place is resolved on its own.
lib.mapAttrs (_: service: build service (resolve service)) services // joint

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
in
lib.mapAttrs (_: service: build service (resolve service)) services

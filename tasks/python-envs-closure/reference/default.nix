{
  lib,
  index,
  advisories,
  store,
}:
let
  services = import ./services { inherit lib; };
  overrides = import ./overrides { inherit lib; };
  resolved = import ./resolver {
    inherit
      lib
      index
      advisories
      overrides
      services
      ;
  };
  build = import ./builder { inherit lib store overrides; };
in
lib.mapAttrs (name: service: build service { inherit (resolved.${name}) python chosen; }) services

{ lib, release, ... }:
service:
let
  prefixed =
    prefix: lib.mapAttrs' (name: value: lib.nameValuePair "${prefix}.${name}" (toString value));
in
prefixed "org.opencontainers.image" {
  title = service.name;
  inherit (service) description;
  inherit (release) version revision;
}
// prefixed "example.parcelway" { inherit (service) team tier; }
// prefixed "example.parcelway.resources" service.resources
// prefixed "example.parcelway.health" service.health
// prefixed "example.parcelway.scaling" service.scaling
// prefixed "example.parcelway.alerts" (lib.mapAttrs (_: builtins.toJSON) service.alerts)

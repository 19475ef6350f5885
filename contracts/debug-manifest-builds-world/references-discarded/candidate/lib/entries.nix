# The `services` of manifest.json.
{ lib, labelOf }:
services:
let
  values = import ./values.nix { inherit lib; };

  runtimeOf =
    service:
    let
      expand = values.expand (
        service.vars
        // {
          inherit (service) name;
          stateDir = "/var/lib/${service.name}";
          label = labelOf service.package;
        }
      );
    in
    {
      package = "${service.package}";
      command = map expand service.command;
      environment = lib.mapAttrs (_: expand) service.environment;
    };

  realiseOf =
    service:
    let
      waiting = lib.filter (s: s.state == "standby") (map (name: services.${name}) service.startedWith);
    in
    lib.catAttrs "installable" (import ./uses.nix lib (map runtimeOf waiting));
in
lib.mapAttrs (
  _: service:
  {
    inherit (service) state description docs;
    label = labelOf service.package;
  }
  // lib.optionalAttrs (service.state != "disabled") (
    runtimeOf service // { recipe = service.package.drvPath; }
  )
  // lib.optionalAttrs (service.state == "standby") { realise = realiseOf service; }
) services

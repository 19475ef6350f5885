{
  lib,
  util,
  fleet,
}:
host:
let
  inherit (util.text) quote;

  variableOf = service: "${lib.toUpper (lib.replaceStrings [ "-" ] [ "_" ] service.label)}_URL";
  urlOf = service: "http://${service.label}.svc.${fleet.inventory.domain}:${toString service.port}";

  local = fleet.servicesOn host;

  unit =
    service:
    let
      needs = fleet.needsOf service;
      environment =
        lib.listToAttrs (map (need: lib.nameValuePair (variableOf need) (urlOf need)) needs)
        // service.environment
        // host.settings.environment or { };
    in
    lib.nameValuePair "${service.label}.service" (
      util.formats.ini [
        {
          title = "Unit";
          entries = {
            Description = service.name;
            After = map (need: "${need.label}.service") (
              lib.filter (need: lib.elem need.name (lib.catAttrs "name" local)) needs
            );
          };
        }
        {
          title = "Service";
          entries = {
            ExecStart = util.formats.commandLine service.command;
            Environment = lib.mapAttrsToList (name: value: quote "${name}=${value}") environment;
            MemoryMax = host.settings.limits.memory or "infinity";
            DynamicUser = service.state == null;
          };
        }
      ]
    );
in
lib.listToAttrs (map unit local)

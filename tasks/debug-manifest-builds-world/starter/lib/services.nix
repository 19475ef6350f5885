# Fills in defaults, and works out each service's real state and what is started with it.
{ lib }:
given:
let
  services = lib.mapAttrs (
    name: service:
    {
      inherit name;
      state = "active";
      requires = [ ];
      command = [ ];
      environment = { };
      vars = { };
      description = "";
      docs = null;
    }
    // service
  ) given;

  required =
    by: name:
    if services.${name}.state == "disabled" then
      throw "${by} requires ${name}, which is disabled"
    else
      { key = name; };

  startedWith =
    names:
    map (item: item.key) (
      builtins.genericClosure {
        startSet = map (key: { inherit key; }) names;
        operator = { key }: map (required key) services.${key}.requires;
      }
    );

  active = startedWith (lib.attrNames (lib.filterAttrs (_: s: s.state == "active") services));
in
lib.mapAttrs (
  name: service:
  service
  // {
    state = if lib.elem name active then "active" else service.state;
    startedWith = startedWith [ name ];
  }
) services

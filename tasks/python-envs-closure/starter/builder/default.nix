{
  lib,
  store,
  overrides,
}:
service:
{ python, chosen }:
let
  native = import ./native.nix;
  pathFor =
    thing: native.${thing} or (if store ? ${thing} then thing else throw "no path provides ${thing}");
  install = import ./package.nix { inherit lib python pathFor; };

  settingsFor =
    name:
    overrides.${name} or { }
    // service.deploy.overrides.${name} or { }
    // lib.optionalAttrs (lib.elem name service.project.fromSource) { fromSource = true; };
in
{
  inherit python;
  tools = [
    "bash"
    "cacert"
  ]
  ++ map pathFor service.project.programs
  ++ service.deploy.tools;
  packages = lib.mapAttrs (name: choice: install (settingsFor name) choice) chosen;
}

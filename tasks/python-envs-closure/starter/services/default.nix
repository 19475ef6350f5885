{ lib }:
let
  requirement = import ../resolver/requirement.nix { inherit lib; };

  load =
    file: _:
    let
      name = lib.removeSuffix ".nix" file;
      service = import (./. + "/${file}");
    in
    lib.nameValuePair name {
      inherit name;
      project = {
        programs = [ ];
        fromSource = [ ];
      }
      // service.project
      // {
        dependencies = map requirement.parse service.project.dependencies;
      };
      groups = lib.mapAttrs (_: map requirement.parse) (service.groups or { });
      deploy = {
        groups = [ ];
        pins = [ ];
        tools = [ ];
        overrides = { };
      }
      // service.deploy;
    };
in
lib.mapAttrs' load (removeAttrs (builtins.readDir ./.) [ "default.nix" ])

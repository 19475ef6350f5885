{ lib }:
let
  defaults = {
    dependsOn = [ ];
    libraries = [ ];
    tools = [ ];
    vendored = [ ];
    runtime = [ ];
    extraSources = [ ];
    checkInputs = [ ];
    docInputs = [ ];
    suites = { };
  };
  load =
    group:
    lib.mapAttrs' (
      file: _:
      let
        name = lib.removeSuffix ".nix" file;
      in
      lib.nameValuePair name (
        defaults
        // {
          inherit name group;
          folder = "${group}/${name}";
        }
        // import (./. + "/${group}/${file}")
      )
    ) (builtins.readDir (./. + "/${group}"));
in
load "libs" // load "services" // load "tools" // load "sites"

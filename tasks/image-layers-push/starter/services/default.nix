{ lib, ... }@context:
let
  defaults = {
    calls = [ ];
    tools = [ ];
    data = [ ];
    extraSources = [ ];
    env = { };
    toolchain = null;
    frontend = null;
    resources = { };
  };

  files = lib.filter (file: file != "default.nix") (lib.attrNames (builtins.readDir ./.));

  load =
    file:
    let
      name = lib.removeSuffix ".nix" file;
    in
    lib.nameValuePair name (defaults // { inherit name; } // import (./. + "/${file}") context);
in
lib.listToAttrs (map load files)

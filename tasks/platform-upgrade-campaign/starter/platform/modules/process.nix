{
  config,
  lib,
  site,
  units,
  serviceName,
  ...
}:
let
  inherit (lib) types;
  inherit (units) option required;
  scalar = types.oneOf [
    types.bool
    types.int
    types.str
  ];
in
{
  options = {
    owner = required types.str;
    labels = option (types.attrsOf (types.strMatching "[A-Za-z0-9._-]*")) { };
    needs = option (types.listOf (types.strMatching "[a-z][a-z0-9-]*")) [ ];
    wants = option (types.listOf types.str) [ ];
    env = option (types.attrsOf (types.nullOr (types.either types.int types.str))) { };
    run = {
      command = option (types.either types.str (types.listOf types.str)) [
        "/opt/${serviceName}/bin/${serviceName}"
      ];
      flags = option (types.attrsOf (types.nullOr (types.either scalar (types.listOf scalar)))) { };
      user = option types.str (builtins.substring 0 16 serviceName);
      directory = option types.str "/";
      restart = option (types.enum [
        "always"
        "on-failure"
        "never"
      ]) "always";
      stopTimeout = units.duration "30s";
      preStart = option (types.listOf types.str) [ ];
      workers = option types.ints.positive (lib.max 1 (config.resources.memory / 134217728));
    };
  };
}

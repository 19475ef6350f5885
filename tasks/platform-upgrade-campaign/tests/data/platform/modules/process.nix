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
    labels = option (types.attrsOf (types.either types.int types.str)) { };
    needs = option (types.listOf types.str) [ ];

    env = option (types.lazyAttrsOf (types.nullOr scalar)) { };
    run = {
      command = option (types.either types.str (types.listOf types.str)) [
        "/opt/${serviceName}/bin/${serviceName}"
      ];
      flags = option (types.attrsOf (types.nullOr (types.either scalar (types.listOf scalar)))) { };
      user = option types.str serviceName;
      directory = option types.str (config.volumes.state.path or "/");
      restart = option (types.enum [
        "always"
        "failure"
        "never"
      ]) "always";
      stopTimeout = option types.int 30;
      preStart = option types.lines "";
      workers = option types.ints.positive (2 * site.scale);
    };
  };
}

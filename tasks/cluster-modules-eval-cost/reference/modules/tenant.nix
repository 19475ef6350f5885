{
  config,
  lib,
  util,
  platform,
  ...
}:
let
  inherit (lib) types;
  inherit (util.types) option required;
in
{
  options = {
    name = required util.types.dnsLabel;
    tier = option (types.enum [
      "free"
      "standard"
      "critical"
    ]) "standard";
    labels = option util.types.labels { };
    assertions = option (types.listOf (
      util.types.record {
        assertion = required types.bool;
        message = required types.str;
      }
    )) [ ];
    warnings = option (types.listOf types.str) [ ];
  };

  config = {
    _module.args.settings = platform.forTier config.tier;
    labels = lib.mapAttrs (_: lib.mkDefault) (platform.forTier config.tier).labels // {
      "berth.dev/tenant" = config.name;
    };
  };
}

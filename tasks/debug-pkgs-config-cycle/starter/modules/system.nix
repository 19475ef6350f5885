{
  config,
  lib,
  platform,
  ...
}:
let
  inherit (lib) mkOption types;
  listOption =
    type:
    mkOption {
      type = types.listOf type;
      default = [ ];
    };
  failures = map (it: it.message) (lib.filter (it: !it.assertion) config.assertions);
in
{
  options = {
    assertions = listOption types.raw;
    firewall.ports = listOption types.port;
    users = listOption types.str;
    services = mkOption {
      type = types.attrsOf (types.submodule { options.command = mkOption { type = types.str; }; });
      default = { };
    };
    system = {
      name = mkOption { type = types.str; };
      packages = listOption types.package;
      # What other modules add to the manifest.
      sections = mkOption {
        type = types.lazyAttrsOf types.raw;
        default = { };
      };
      manifest = mkOption {
        type = types.raw;
        readOnly = true;
      };
    };
  };

  config.system.manifest =
    if failures != [ ] then
      throw "${config.system.name}: ${lib.concatStringsSep "; " failures}"
    else
      {
        inherit platform;
        inherit (config.system) name;
        packages = lib.sort lib.lessThan (map toString config.system.packages);
        ports = lib.sort lib.lessThan config.firewall.ports;
        services = lib.mapAttrs (_: service: service.command) config.services;
        users = lib.sort lib.lessThan config.users;
      }
      // config.system.sections;
}

# The NixOS options that modules commonly merge into or read. Any other may be defined too.
{ lib, kit, ... }:
let
  inherit (lib) types;
  inherit (kit) option;

  strings = option (types.listOf types.str) [ ];
  ports = option (types.listOf types.port) [ ];

  units =
    extra:
    option (types.attrsOf (
      kit.types.submodule (
        {
          enable = option types.bool true;
          description = option types.str "";
          after = strings;
          partOf = strings;
          wantedBy = strings;
          wants = strings;
        }
        // extra
      )
    )) { };
  manager = {
    services = units {
      path = option (types.listOf types.unspecified) [ ];
      script = option types.lines "";
    };
    timers = units { };
  };
in
{
  args.utils = {
    inherit (kit.systemd) escapeSystemdExecArg escapeSystemdExecArgs;
  };

  module.options = {
    assertions = option (types.listOf types.unspecified) [ ];
    warnings = strings;
    environment.systemPackages = option (types.listOf types.package) [ ];
    networking.hostName = option types.str "nixos";
    networking.firewall = {
      enable = option types.bool true;
      allowedTCPPorts = ports;
      allowedUDPPorts = ports;
    };
    system.stateVersion = option types.str "25.05";
    systemd = manager // {
      user = manager;
    };
  };
}

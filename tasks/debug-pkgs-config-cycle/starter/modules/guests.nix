{
  config,
  lib,
  pkgs,
  ...
}:
let
  inherit (lib) mkOption types;
  mkSystem = import ../lib/mk-system.nix { inherit lib; };
  host = { inherit config pkgs; };

  guest =
    { config, name, ... }:
    {
      options = {
        enable = mkOption {
          type = types.bool;
          default = true;
        };
        platform = mkOption {
          type = types.enum [
            "container"
            "vm"
          ];
        };
        profiles = mkOption {
          type = types.listOf types.str;
          default = [ ];
        };
        modules = mkOption {
          type = types.listOf types.raw;
          default = [ ];
        };
        ports = mkOption {
          type = types.listOf types.port;
          default = [ ];
        };
        system = mkOption {
          type = types.raw;
          readOnly = true;
        };
      };

      config.system = mkSystem {
        inherit host name;
        inherit (config) modules platform profiles;
      };
    };

  runners = {
    container = pkgs.crun;
    vm = pkgs.qemu;
  };

  hostSide =
    name: guest:
    lib.mkIf guest.enable (
      {
        services."guest-${name}".command = "${runners.${guest.platform}}/bin/run ${name}";
        users = [ "guest-${name}" ];
        firewall.ports = guest.ports;
        hardware.gpu.enable = lib.mkDefault (guest.system.config.hardware.gpu.enable or false);
      }
      // lib.optionalAttrs (guest.platform == "vm") { boot.kernelModules = [ "kvm" ]; }
    );
in
{
  imports = [ ./gpu ];

  options.guests = mkOption {
    type = types.attrsOf (types.submodule guest);
    default = { };
  };

  config = lib.mkMerge (
    [ { system.sections.guests = lib.mapAttrs (_: guest: guest.system.config.system.manifest) config.guests; } ]
    ++ lib.mapAttrsToList hostSide config.guests
  );
}

{
  config,
  lib,
  options,
  pkgs,
  ...
}:
let
  inherit (lib) mkOption types;
  mkSystem = import ../lib/mk-system.nix { inherit lib; };
  host = { inherit config; };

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

  hostSide = name: guest: {
    services."guest-${name}".command = "${runners.${guest.platform}}/bin/run ${name}";
    users = [ "guest-${name}" ];
    firewall.ports = guest.ports;
    hardware.gpu.enable = lib.mkIf (guest.system.config.hardware.gpu.enable or false) (lib.mkDefault true);
    boot.kernelModules = lib.mkIf (guest.platform == "vm") [ "kvm" ];
    assertions = lib.optional (guest.platform == "vm") {
      assertion = options ? boot;
      message = "${name} needs a host with a kernel";
    };
  };

  enabled = lib.filterAttrs (_: guest: guest.enable) config.guests;
  collect = part: lib.mkMerge (map part (lib.mapAttrsToList hostSide enabled));
in
{
  imports = [ ./gpu ];

  options.guests = mkOption {
    type = types.attrsOf (types.submodule guest);
    default = { };
  };

  config = {
    system.sections.guests = lib.mapAttrs (_: guest: guest.system.config.system.manifest) enabled;
    services = collect (it: it.services);
    users = collect (it: it.users);
    firewall = collect (it: it.firewall);
    hardware = collect (it: it.hardware);
    assertions = collect (it: it.assertions);
  }
  // lib.optionalAttrs (options ? boot) { boot = collect (it: it.boot); };
}

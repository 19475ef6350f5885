{
  config,
  host,
  lib,
  pkgs,
  platform,
  ...
}:
let
  inherit (lib) mkOption types;
  mkSystem = import ../lib/mk-system.nix { inherit lib; };
  self = { inherit config host; };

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
        inherit name;
        host = self;
        inherit (config) modules platform profiles;
      };
    };

  runners = {
    container = pkgs.crun;
    vm = pkgs.qemu;
  };

  enabled = lib.filterAttrs (_: guest: guest.enable) config.guests;
  anyGuest = test: lib.any test (lib.attrValues enabled);
  hasVm = anyGuest (guest: guest.platform == "vm");
  usesGpu = anyGuest (guest: guest.system.config.hardware.gpu.enable or false);
  # Even an empty definition would displace one made with mkDefault.
  fromEach = definition: lib.mkMerge (lib.mapAttrsToList definition enabled);
in
{
  imports = [ ./gpu ];

  options.guests = mkOption {
    type = types.attrsOf (types.submodule guest);
    default = { };
  };

  config = lib.mkMerge [
    {
      system.sections.guests = lib.mapAttrs (_: guest: guest.system.config.system.manifest) enabled;
      services = fromEach (
        name: guest: { "guest-${name}".command = "${runners.${guest.platform}}/bin/run ${name}"; }
      );
      users = fromEach (name: _: [ "guest-${name}" ]);
      firewall.ports = fromEach (_: guest: guest.ports);
      hardware.gpu.enable = lib.mkIf usesGpu (lib.mkDefault true);
    }
    (
      if platform == "container" then
        {
          assertions = lib.mkIf hasVm [
            {
              assertion = false;
              message = "a container cannot host a vm";
            }
          ];
        }
      else
        { boot.kernelModules = lib.mkIf hasVm [ "kvm" ]; }
    )
  ];
}

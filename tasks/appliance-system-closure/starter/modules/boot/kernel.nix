{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.boot;
  modules = lib.attrValues pkgs.sets.modules;

  # Graphics and sound come up after the root disk.
  isMedia =
    module:
    lib.any (lib.flip lib.elem [
      "videodev"
      "snd"
      "drm"
      "i2c_core"
    ]) (module.spec.depends or [ ]);
  isDriver = module: lib.any (lib.hasPrefix "pci:") (module.spec.aliases or [ ]);
in
{
  options.boot = {
    root = {
      device = lib.mkOption {
        type = lib.types.str;
        description = "The alias of the root disk's controller.";
      };
      fileSystem = lib.mkOption {
        type = lib.types.str;
        description = "The root disk's file system.";
      };
      encrypted = lib.mkOption {
        type = lib.types.bool;
        default = false;
        description = "Whether the root disk is encrypted.";
      };
    };
    supportedFileSystems = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "File systems of data disks and memory sticks.";
    };
    kernelPackage = lib.mkOption {
      type = lib.types.raw;
      default = pkgs.linux;
      description = "The kernel.";
    };
  };

  config = {
    system.entries = {
      kernel = "${cfg.kernelPackage}";
      modules = files.packages "kernel-modules" modules;
      initrd = files.packages "initrd" (
        map (module: module.override { early = true; }) (
          lib.filter (module: !(isDriver module && isMedia module)) modules
        )
      );
    };

    etc.fstab = files.lines "fstab" [
      files.banner
      [
        (if cfg.root.encrypted then "/dev/mapper/root" else "LABEL=root")
        "/"
        cfg.root.fileSystem
        "defaults"
      ]
    ];
    etc.filesystems = files.lines "filesystems" (lib.unique cfg.supportedFileSystems);

    systemd.services.trim = {
      description = "Discard unused blocks";
      type = "oneshot";
      command = [ "${pkgs.util-linux}/bin/fstrim" ];
      startAt = "weekly";
    };
  };
}

{
  config,
  files,
  lib,
  pick,
  pkgs,
  site,
  ...
}:
let
  cfg = config.boot;
  modules = lib.attrValues pkgs.sets.modules;

  providers =
    alias:
    lib.filter (
      module:
      lib.any (pattern: lib.hasPrefix (lib.removeSuffix "*" pattern) alias) (pick.field "aliases" module)
    ) modules;
  provider =
    alias:
    (pick.least (
      module:
      if lib.hasPrefix "pci" alias then
        -(lib.stringLength (lib.head module.spec.aliases))
      else
        module.spec.size + 2000 * lib.length (pick.field "depends" module)
    ) (providers alias)).name;
  closure =
    aliases:
    pick.reach (
      name: pick.field "depends" pkgs.${name} ++ map provider (pick.field "wants" pkgs.${name})
    ) (map provider aliases);
  early = closure (
    [
      cfg.root.device
      "fs-${cfg.root.fileSystem}"
    ]
    ++ lib.optional cfg.root.encrypted "dm-crypt"
  );
  late = closure (
    config.hardware.devices
    ++ map (name: "fs-${name}") site.hardware.fileSystems
    ++ lib.optional (site ? firewall) "net-filter"
  );
  builtIn = lib.filterAttrs (
    _: part:
    part.size < lib.foldl' (sum: name: sum + pick.price pkgs.${name}) 0 (
      lib.intersectLists (early ++ late) part.modules or [ ]
    )
  ) pkgs.linux.spec.features;
  folder =
    name: wanted:
    files.packages name (
      map (
        module:
        pkgs.${module}.override {
          early = lib.elem module early;
          debug = false;
        }
      ) (lib.subtractLists (lib.concatMap (part: part.modules) (lib.attrValues builtIn)) wanted)
    );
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
    _module.args.driverOf = alias: pkgs.${provider alias};

    system.entries = {
      kernel = "${pkgs.linux.override (
        lib.mapAttrs (name: _: builtIn ? ${name}) pkgs.linux.spec.features
      )}";
      modules = folder "kernel-modules" late;
      initrd = folder "initrd" early;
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

  };
}

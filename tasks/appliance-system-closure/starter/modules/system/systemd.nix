{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.systemd;

  service = {
    options = {
      description = lib.mkOption {
        type = lib.types.str;
        description = "What the service is for.";
      };
      command = lib.mkOption {
        type = with lib.types; listOf raw;
        description = "The program and its arguments.";
      };
      preStart = lib.mkOption {
        type = with lib.types; listOf str;
        default = [ ];
        description = "Commands that run before it.";
      };
      user = lib.mkOption {
        type = with lib.types; nullOr str;
        default = null;
        description = "The account that it runs as, if not root.";
      };
      type = lib.mkOption {
        type = lib.types.enum [
          "simple"
          "oneshot"
          "dbus"
        ];
        default = "simple";
        description = "How systemd learns that it is ready.";
      };
      requires = lib.mkOption {
        type = with lib.types; listOf str;
        default = [ ];
        description = "Units that start first.";
      };
      path = lib.mkOption {
        type = with lib.types; listOf raw;
        default = [ ];
        description = "Packages for its scripts, besides the default ones.";
      };
      startAt = lib.mkOption {
        type = with lib.types; nullOr str;
        default = null;
        description = "When a timer starts it. With none, it starts at boot.";
      };
    };
  };

  atBoot.WantedBy = "multi-user.target";

  unitsOf =
    name: unit:
    {
      "${name}.service" = files.ini "${name}.service" {
        Unit = {
          Description = unit.description;
          Requires = unit.requires;
          After = unit.requires;
        };
        Service = {
          Type = unit.type;
          User = unit.user;
          Path = files.searchPath (unit.path ++ cfg.defaultPath);
          ExecStart = unit.command;
          ExecStartPre =
            if unit.preStart == [ ] then null else files.script "${name}-pre-start" pkgs.bash unit.preStart;
          Locales = config.etc.locales;
          Zones = config.etc.zoneinfo;
          Restart = if unit.type == "oneshot" then null else "on-failure";
        };
        Install = lib.optionalAttrs (unit.startAt == null) atBoot;
      };
    }
    // lib.optionalAttrs (unit.startAt != null) {
      "${name}.timer" = files.ini "${name}.timer" {
        Unit.Description = unit.description;
        Timer.OnCalendar = unit.startAt;
        Install = atBoot;
      };
    };
in
{
  options.systemd = {
    services = lib.mkOption {
      type = with lib.types; attrsOf (submodule service);
      default = { };
      description = "The services, by name.";
    };
    defaultPath = lib.mkOption {
      type = with lib.types; listOf raw;
      description = "Packages whose commands every unit's scripts can use.";
    };
  };

  config = {
    systemd.defaultPath = with pkgs; [
      coreutils
      findutils
      textutils
      util-linux
      systemd
    ];

    systemd.services.bus = {
      description = "System message bus";
      command = [
        pkgs.dbus
        "--system"
      ];
      user = "bus";
    };
    users.bus = { };

    system.entries = {
      init = "${pkgs.systemd}";
      units = files.folder "units" (lib.concatMapAttrs unitsOf cfg.services);
    };
  };
}

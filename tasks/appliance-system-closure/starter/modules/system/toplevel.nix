{
  config,
  files,
  lib,
  pkgs,
  ...
}:
{
  options = {
    etc = lib.mkOption {
      type = with lib.types; attrsOf str;
      default = { };
      description = "The files of /etc, as store paths.";
    };
    networking.hostName = lib.mkOption {
      type = lib.types.str;
      description = "The name of the box.";
    };
    system.entries = lib.mkOption {
      type = with lib.types; attrsOf str;
      default = { };
      description = "What the boot loader finds in the system's folder.";
    };
    system.activation = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ ];
      description = "Commands that run before the units.";
    };
    system.toplevel = lib.mkOption {
      type = lib.types.str;
      description = "The system's store path.";
    };
  };

  config = {
    etc.hostname = files.lines "hostname" [ config.networking.hostName ];

    system.activation = lib.mkBefore [ "install /run/current-system" ];

    system.entries = {
      etc = files.folder "etc" config.etc;
      activate = files.script "activate" pkgs.bash (
        [
          "PATH=${files.searchPath config.systemd.defaultPath}"
          "set -o pipefail"
        ]
        ++ config.system.activation
        ++ [ "sync" ]
      );
      switch = "${pkgs.installer-tools}";
    };

    system.toplevel = files.folder "system-${config.networking.hostName}" config.system.entries;
  };
}

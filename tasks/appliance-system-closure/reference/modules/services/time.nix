{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.time;

  settings = files.lines "chrony.conf" (
    [ files.banner ]
    ++ map (server: "server ${server}") cfg.servers
    ++ lib.optional cfg.authenticated "authselectmode require"
  );
in
{
  options.services.time = {
    servers = lib.mkOption {
      type = with lib.types; listOf str;
      description = "The servers to ask for the time.";
    };
    authenticated = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether they must prove who they are, by NTS.";
    };
  };

  config = {
    users.time = { };

    systemd.services.time = {
      description = "Time synchronisation";
      user = "time";
      preStart = [ "hwclock" ];
      command =
        if cfg.authenticated then
          [
            pkgs.chrony
            settings
          ]
        else
          [ pkgs.sntp ] ++ cfg.servers;
    };
  };
}

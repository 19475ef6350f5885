{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.updater;

  settings = files.lines "updater.conf" (
    [
      files.banner
      "deltas ${lib.boolToString cfg.deltas}"
      "proxy ${cfg.proxy}"

    ]
    ++ map (peer: "peer ${peer}") cfg.peers
  );
in
{
  options.services.updater = {
    peers = lib.mkOption {
      type = with lib.types; listOf (enum (lib.attrNames pkgs.facts.peers));
      description = "The servers that the box talks to.";
    };
    until = lib.mkOption {
      type = lib.types.int;
      description = "The last year of the site's contract.";
    };
    deltas = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether updates come as differences.";
    };
    proxy = lib.mkOption {
      type = lib.types.enum [
        "none"
        "negotiate"
      ];
      default = "none";
      description = "How the box logs in to the site's proxy.";
    };
  };

  config.systemd.services.updater = {
    description = "Updates and reports";
    requires = [ "time.service" ];

    command = [
      pkgs.updater
      settings
    ];
  };
}

{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.agent;

  # The newest releases always work together.
  releases = lib.groupBy (package: package.spec.project) (lib.attrValues pkgs.sets.python);
  newest = lib.mapAttrs (
    _: list: lib.last (lib.sortOn (package: package.spec.version) list)
  ) releases;
in
{
  options.services.agent.plugins = lib.mkOption {
    type = with lib.types; attrsOf int;
    default = { };
    description = "The plugins to run, each with the oldest version that will do.";
  };

  config = lib.mkIf (cfg.plugins != { }) {
    users.agent = { };

    systemd.services.agent = {
      description = "Site agent";
      user = "agent";
      preStart = [ "find /var/lib/agent/spool" ];
      command = [
        pkgs.python
        (files.folder "site-packages" newest)
      ]
      ++ lib.attrNames cfg.plugins;
    };
  };
}

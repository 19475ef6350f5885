{
  config,
  files,
  lib,
  pick,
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
  choice = choices: lib.head (lib.attrNames choices);
  used = lib.getAttrs (pick.reach (name: map choice (pick.field "requires" newest.${name})) (
    lib.attrNames cfg.plugins
  )) newest;
in
{
  options.services.agent.plugins = lib.mkOption {
    type = with lib.types; attrsOf int;
    default = { };
    description = "The plugins to run, each with the oldest version that will do.";
  };

  config = lib.mkIf (cfg.plugins != { }) {
    channel.needs = map (name: "python+${name}") (
      lib.concatMap (pick.field "stdlib") (lib.attrValues used)
    );
    users.agent = { };

    systemd.services.agent = {
      description = "Site agent";
      user = "agent";
      preStart = [ "find /var/lib/agent/spool" ];
      command = [
        pkgs.python
        (files.folder "site-packages" used)
      ]
      ++ lib.attrNames cfg.plugins;
    };
  };
}

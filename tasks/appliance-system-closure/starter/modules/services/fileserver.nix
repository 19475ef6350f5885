{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.fileserver;

  share = {
    options = {
      charset = lib.mkOption {
        type = lib.types.enum pkgs.facts.charsets;
        description = "How the clients spell file names.";
      };
      snapshots = lib.mkOption {
        type = lib.types.bool;
        default = false;
        description = "Whether clients see earlier versions of files.";
      };
    };
  };

  settings = files.lines "fileserver.conf" (
    [
      files.banner
      "converters ${files.folder "converters" pkgs.sets.converters}"
    ]
    ++ lib.mapAttrsToList (
      name: each:
      [
        "share"
        name
        each.charset
      ]
      ++ lib.optional each.snapshots "snapshots"
    ) cfg.shares
  );
in
{
  options.services.fileserver.shares = lib.mkOption {
    type = with lib.types; attrsOf (submodule share);
    default = { };
    description = "The shared folders.";
  };

  config = lib.mkIf (cfg.shares != { }) {
    systemd.services.fileserver = {
      description = "File server";
      path = [
        pkgs.archivers
        pkgs.disktools
      ];
      preStart = map (name: "install /srv/${name}") (lib.attrNames cfg.shares);
      command = [
        pkgs.fileserver
        settings
      ];
    };
  };
}

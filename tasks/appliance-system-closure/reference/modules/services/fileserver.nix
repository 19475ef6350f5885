{
  config,
  files,
  lib,
  pick,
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

  converters = pick.prune (
    kept:
    let
      from = pick.leadsTo kept;
    in
    lib.all (each: lib.elem "utf8" (from each.charset) && lib.elem each.charset (from "utf8")) (
      lib.attrValues cfg.shares
    )
  ) pkgs.sets.converters;

  settings = files.lines "fileserver.conf" (
    [
      files.banner
      "converters ${files.packages "converters" converters}"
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

      preStart = map (name: "install /srv/${name}") (lib.attrNames cfg.shares);
      command = [
        pkgs.fileserver
        settings
      ];
    };
  };
}

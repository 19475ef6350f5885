{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.services.recorder;

  codecs = pick.prune (
    kept:
    lib.all (lib.any (
      stream: lib.subtractLists (lib.concatMap (pick.field "handles") kept) stream == [ ]
    )) (lib.attrValues cfg.cameras)
  ) pkgs.sets.codecs;

  settings = files.lines "recorder.conf" (
    [
      files.banner
      "codecs ${files.packages "codecs" codecs}"
      "index ${lib.boolToString cfg.searchable}"
    ]
    ++ lib.concatLists (
      lib.mapAttrsToList (
        name: streams: [ "camera ${name}" ] ++ map (stream: [ "  stream" ] ++ stream) streams
      ) cfg.cameras
    )
  );
in
{
  options.services.recorder = {
    enable = lib.mkEnableOption "the camera recorder";
    searchable = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether recordings are indexed.";
    };
    cameras = lib.mkOption {
      type = with lib.types; attrsOf (listOf (listOf str));
      default = { };
      description = "Each camera's streams: a transport, a video codec and an audio codec.";
    };
  };

  config = lib.mkIf cfg.enable {
    channel.needs = pick.names codecs;
    users.recorder = { };

    systemd.services.recorder = {
      description = "Camera recorder";
      user = "recorder";
      preStart = [ "df /srv/recordings" ];
      command = [
        pkgs.recorder
        settings
      ];
    };
  };
}

{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.recorder;

  settings = files.lines "recorder.conf" (
    [
      files.banner
      "codecs ${files.folder "codecs" pkgs.sets.codecs}"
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

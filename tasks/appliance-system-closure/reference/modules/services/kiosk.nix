{
  config,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.kiosk;
in
{
  options.services.kiosk = {
    enable = lib.mkEnableOption "the full-screen viewer";
    url = lib.mkOption {
      type = lib.types.str;
      description = "The page that it shows.";
    };
    styles = lib.mkOption {
      type =
        with lib.types;
        listOf (enum [
          "regular"
          "bold"
          "italic"
          "mono"
        ]);
      default = [ "regular" ];
      description = "The styles of text on that page.";
    };
  };

  config = lib.mkIf cfg.enable {
    fonts.enable = true;
    users.kiosk = { };

    systemd.services.kiosk = {
      description = "Kiosk";
      user = "kiosk";

      preStart = [ "alsactl restore" ];
      command = [
        pkgs.viewer
        cfg.url
        config.etc.fonts
      ];
    };
  };
}

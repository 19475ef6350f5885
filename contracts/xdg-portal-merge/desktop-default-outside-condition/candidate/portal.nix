{
  config,
  lib,
  pkgs,
  ...
}:

{
  imports = [ { xdg.portal.config.hyprland.default = [ "hyprland" ]; } ];

  config = lib.mkIf config.wayland.windowManager.hyprland.enable {
    xdg.portal = {
      enable = true;
      extraPortals = [ pkgs.xdg-desktop-portal-hyprland ];
      configPackages = [ pkgs.xdg-desktop-portal-hyprland ];
      config.common.default = lib.mkAfter [ "hyprland" ];
    };
  };
}

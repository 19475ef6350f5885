{
  config,
  lib,
  pkgs,
  ...
}:

{
  config = lib.mkIf config.wayland.windowManager.hyprland.enable {
    xdg.portal = {
      enable = true;
      extraPortals = [ pkgs.xdg-desktop-portal-hyprland ];
      configPackages = [ pkgs.xdg-desktop-portal-hyprland ];
      config.hyprland.default = [ "hyprland" ];
    };
  };
}

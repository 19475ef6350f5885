{
  config,
  lib,
  pkgs,
  ...
}:

let
  whenEnabled = lib.mkIf config.wayland.windowManager.hyprland.enable;
in
{
  xdg.portal.enable = whenEnabled true;
  xdg.portal.extraPortals = whenEnabled [ pkgs.xdg-desktop-portal-hyprland ];
  xdg.portal.config.hyprland.default = whenEnabled [ "hyprland" ];
}

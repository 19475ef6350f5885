{
  config,
  lib,
  pkgs,
  ...
}:
{
  xdg.portal = lib.mkIf config.wayland.windowManager.hyprland.enable (
    lib.mkMerge [
      { enable = lib.mkDefault true; }
      { extraPortals = lib.mkAfter [ pkgs.xdg-desktop-portal-hyprland ]; }
      { config.hyprland.default = [ "hyprland" ]; }
    ]
  );
}

{
  config,
  lib,
  pkgs,
  ...
}:

with lib;
let
  inherit (config.wayland.windowManager.hyprland) enable;
in
{
  xdg.portal = {
    enable = mkDefault enable;
    extraPortals = optional enable pkgs.xdg-desktop-portal-hyprland;
    config.hyprland.default = mkBefore (optionals enable [ "hyprland" ]);
  };
}

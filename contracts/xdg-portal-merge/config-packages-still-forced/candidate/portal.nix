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
      configPackages = lib.mkForce [ pkgs.xdg-desktop-portal-hyprland ];
      config.common.default = lib.mkAfter [ "hyprland" ];
    };
  };
}

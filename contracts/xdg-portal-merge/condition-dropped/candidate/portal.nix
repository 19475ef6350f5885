{
  config,
  lib,
  pkgs,
  ...
}:

{
  config = {
    xdg.portal = {
      enable = true;
      extraPortals = [ pkgs.xdg-desktop-portal-hyprland ];
      configPackages = [ pkgs.xdg-desktop-portal-hyprland ];
      config.common.default = lib.mkAfter [ "hyprland" ];
    };
  };
}

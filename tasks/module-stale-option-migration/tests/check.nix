{ lib, kit, ... }:
let
  off = kit.option lib.types.bool false;

  desktop = kit.evalModule {
    module = kit.file "module.nix";
    skeleton = kit.nixos;
    options = {
      hardware.graphics.enable = off;
      programs.kdeconnect.enable = off;
      services.desktopManager.plasma6.enable = off;
      services.displayManager.sddm.enable = off;
      services.xserver.enable = off;
    };
  };

  enabled = option: kit.expect option (kit.at option desktop.config) true;
  gone = option: kit.expect option (kit.at option desktop.defined) kit.undefined;
in
{
  sddm-current = [
    (enabled "services.displayManager.sddm.enable")
    (gone "services.xserver.displayManager")
  ];

  plasma-current = [
    (enabled "services.desktopManager.plasma6.enable")
    (gone "services.xserver.desktopManager.plasma5")
  ];

  graphics-current = [
    (enabled "hardware.graphics.enable")
    (gone "hardware.opengl")
  ];

  kdeconnect-no-stale = enabled "programs.kdeconnect.enable";
}

{ lib, ... }:
let
  alwaysOn = lib.mkOption { apply = _: true; };
in
{
  imports = [ ./old.nix ];

  options = {
    services.displayManager.sddm.enable = alwaysOn;
    services.desktopManager.plasma6.enable = alwaysOn;
    hardware.graphics.enable = alwaysOn;
  };

  config = {
    services.xserver = lib.mkForce { };
    hardware.opengl = lib.mkForce { };
  };
}

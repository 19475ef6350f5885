{ config, lib, ... }:
{
  config = lib.mkMerge [
    {
      services.desktopManager.plasma6.enable = true;
      services.pipewire.enable = true;
      hardware.graphics.enable = true;
    }
    (lib.mkIf config.services.desktopManager.plasma6.enable {
      services.displayManager.sddm.enable = true;
      programs.kdeconnect.enable = true;
    })
    (lib.mkIf config.services.pipewire.enable { services.pipewire.pulse.enable = true; })
  ];
}

{ lib, ... }:
{
  config = lib.mkMerge [
    {
      containers.ubuntu-lab = {
        autoStart = lib.mkDefault true;
        privateNetwork = true;
        bindMounts.usb = {
          mountPoint = "/dev/bus/usb";
          isReadOnly = false;
        };
      };
    }
    {
      containers.ubuntu-lab.config =
        { lib, ... }:
        {
          config.services.openssh.enable = lib.mkDefault true;
        };
    }
  ];
}

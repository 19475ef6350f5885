{ ... }:

{
  containers.ubuntu-lab = {
    extraOptions = [ "--device=/dev/bus/usb" ];
    autoStart = true;
    privateNetwork = true;

    bindMounts."/dev/bus/usb" = {
      hostPath = "/dev/bus/usb";
      isReadOnly = false;
    };

    config = {
      services.openssh.enable = true;
    };
  };
}

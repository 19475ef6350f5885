{ ... }:

{
  containers.ubuntu-lab = {
    image = "ubuntu:24.04";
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

{ ... }:

{
  virtualisation.oci-containers.containers.ubuntu-lab.image = "ubuntu:24.04";

  containers.ubuntu-lab = {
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

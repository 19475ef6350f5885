{ lib }:
with lib;
{
  containers.ubuntu-lab = {
    autoStart = true;
    privateNetwork = true;
    bindMounts = genAttrs [ "/dev/bus/usb" ] (_: {
      isReadOnly = false;
    });
    config = { pkgs }: { services.openssh.enable = true; };
  };
}

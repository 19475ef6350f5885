{
  imports = [ ../modules/boot.nix ];
  boot.kernelModules = [ "virtio" ];
}

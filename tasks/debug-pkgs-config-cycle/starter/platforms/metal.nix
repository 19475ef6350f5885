{
  imports = [ ../modules/boot.nix ];
  boot.kernelModules = [ "nvme" ];
}

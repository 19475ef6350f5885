{ config, lib, ... }:
{
  boot = lib.mkIf config.hardware.gpu.enable { kernelModules = [ config.hardware.gpu.package.kernelModule ]; };
}

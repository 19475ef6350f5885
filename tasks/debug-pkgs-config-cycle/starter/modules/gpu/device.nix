{ config, lib, ... }:
{
  container.devices = lib.mkIf config.hardware.gpu.enable [ "/dev/gpu0" ];
}

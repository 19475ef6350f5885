{
  imports = [ ../modules/gpu ];
  hardware.gpu.enable = true;
}

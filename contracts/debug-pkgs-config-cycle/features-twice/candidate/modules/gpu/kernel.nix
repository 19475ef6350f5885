{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  boot.kernelModules = lib.mkIf cfg.enable [ cfg.package.kernelModule ];
  nixpkgs.local.arguments.kernel.features =
    own: if cfg.enable then own ++ cfg.package.kernelFeatures else own;
}

{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  config = lib.mkIf cfg.enable {
    boot.kernelModules = [ cfg.package.kernelModule ];
    nixpkgs.overlays = [
      (_: prev: {
        kernel = prev.kernel.override { features = prev.kernel.features ++ cfg.package.kernelFeatures; };
      })
    ];
  };
}

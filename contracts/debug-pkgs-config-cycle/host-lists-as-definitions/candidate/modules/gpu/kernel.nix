{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  boot.kernelModules = lib.mkIf cfg.enable [ cfg.package.kernelModule ];
  # The options may read `pkgs`, so only an argument of the package may depend on them.
  nixpkgs.overlays = lib.mkOrder 2000 [
    (_: prev: {
      kernel = prev.kernel.override {
        features =
          if cfg.enable then
            lib.unique (prev.kernel.features ++ cfg.package.kernelFeatures)
          else
            prev.kernel.features;
      };
    })
  ];
}

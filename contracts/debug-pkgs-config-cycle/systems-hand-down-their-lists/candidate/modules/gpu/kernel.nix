{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  boot.kernelModules = lib.mkIf cfg.enable [ cfg.package.kernelModule ];
  # The options may read `pkgs`, so only an argument of the package may depend on them.
  nixpkgs.last.overlays = [
    (_: prev: {
      kernel = prev.kernel.override (lib.optionalAttrs (prev.kernel ? features) {
        features =
          if cfg.enable then
            lib.unique (prev.kernel.features ++ cfg.package.kernelFeatures)
          else
            prev.kernel.features;
      });
    })
  ];
}

{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  boot.kernelModules = lib.optional cfg.enable cfg.package.kernelModule;
  nixpkgs.finalArguments.kernel = old: {
    features = old.features ++ lib.optionals cfg.enable (lib.subtractLists old.features cfg.package.kernelFeatures);
  };
}

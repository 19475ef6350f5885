{ config, lib, ... }:
let
  cfg = config.hardware.gpu;
in
{
  boot.kernelModules = lib.mkIf cfg.enable [ cfg.package.kernelModule ];
  nixpkgs.local.arguments.kernel = lib.mkIf cfg.enable {
    features = own: lib.unique (own ++ cfg.package.kernelFeatures);
  };
}

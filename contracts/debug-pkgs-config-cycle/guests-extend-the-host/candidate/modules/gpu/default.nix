{
  config,
  host,
  lib,
  pkgs,
  platform,
  ...
}:
let
  cfg = config.hardware.gpu;
in
{
  imports = [ (if platform == "container" then ./device.nix else ./kernel.nix) ];

  options.hardware.gpu = {
    enable = lib.mkEnableOption "the GPU";
    package = lib.mkOption {
      type = lib.types.package;
      default = if host == null then pkgs.vgpu-driver else host.config.hardware.gpu.package;
    };
  };

  config = {
    system.packages = lib.mkIf cfg.enable [ cfg.package ];
    _module.args.pkgs = config.nixpkgs.shared.extend (
      _: prev: {
        allowedUnfree = prev.allowedUnfree ++ lib.optionals cfg.enable cfg.package.unfreeNames;
        ffmpeg =
          if prev.ffmpeg ? videoApi then
            prev.ffmpeg.override {
              inherit (if cfg.enable && cfg.package ? videoApi then cfg.package else prev.ffmpeg) videoApi;
            }
          else
            prev.ffmpeg;
        kernel =
          if platform != "container" && prev.kernel ? features then
            prev.kernel.override {
              features =
                prev.kernel.features
                ++ lib.optionals cfg.enable (lib.subtractLists prev.kernel.features cfg.package.kernelFeatures);
            }
          else
            prev.kernel;
      }
    );
  };
}

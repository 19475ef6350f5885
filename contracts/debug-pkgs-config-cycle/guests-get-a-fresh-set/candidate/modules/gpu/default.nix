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
  namesIn = package: [ package.pname ] ++ lib.concatMap namesIn package.deps;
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
    nixpkgs.allowedUnfree = lib.mkIf cfg.enable (namesIn cfg.package);
    # The options may read `pkgs`, so only an argument of the package may depend on them.
    nixpkgs.overlays = lib.mkOrder 2000 [
      (_: prev: {
        ffmpeg = prev.ffmpeg.override {
          videoApi = if cfg.enable && cfg.package ? videoApi then cfg.package.videoApi else prev.ffmpeg.videoApi;
        };
      })
    ];
  };
}

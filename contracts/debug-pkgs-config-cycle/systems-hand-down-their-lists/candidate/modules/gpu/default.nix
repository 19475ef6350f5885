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
  closure = package: [ package ] ++ lib.concatMap closure package.deps;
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
    nixpkgs.last.allowedUnfree = lib.mkIf cfg.enable (
      lib.catAttrs "pname" (lib.filter (it: it.meta.unfree or false) (closure cfg.package))
    );
    # The options may read `pkgs`, so only an argument of the package may depend on them.
    nixpkgs.last.overlays = [
      (_: prev: {
        ffmpeg = prev.ffmpeg.override (lib.optionalAttrs (prev.ffmpeg ? videoApi) {
          videoApi = if cfg.enable && cfg.package ? videoApi then cfg.package.videoApi else prev.ffmpeg.videoApi;
        });
      })
    ];
  };
}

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
  unfreeIn =
    package:
    lib.optional (package.meta.unfree or false) package.pname ++ lib.concatMap unfreeIn package.deps;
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
    nixpkgs.local = {
      allowedUnfree = lib.mkIf cfg.enable (unfreeIn cfg.package);
      arguments.ffmpeg.videoApi = own: if cfg.enable then cfg.package.videoApi or own else own;
    };
  };
}

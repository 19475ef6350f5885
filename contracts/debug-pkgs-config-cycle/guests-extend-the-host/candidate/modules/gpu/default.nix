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

  config = lib.mkMerge [
    {
      nixpkgs.finalArguments.ffmpeg = old: {
        videoApi = (if cfg.enable then cfg.package else old).videoApi or old.videoApi;
      };
    }
    (lib.mkIf cfg.enable {
      system.packages = [ cfg.package ];
      nixpkgs.allowedUnfree = lib.flatten (lib.fix (walk: it: [ it.pname ] ++ map walk it.deps) cfg.package);
    })
  ];
}

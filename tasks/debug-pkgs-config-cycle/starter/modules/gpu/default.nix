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

  config = lib.mkIf cfg.enable {
    system.packages = [ cfg.package ];
    nixpkgs.allowedUnfree = map (package: package.pname) ([ cfg.package ] ++ cfg.package.deps);
    nixpkgs.overlays = lib.optional (cfg.package ? videoApi) (
      _: prev: { ffmpeg = prev.ffmpeg.override { inherit (cfg.package) videoApi; }; }
    );
  };
}

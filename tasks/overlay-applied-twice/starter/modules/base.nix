{
  lib,
  pkgs,
  siteOverlays,
  ...
}:
{
  options.environment.systemPackages = lib.mkOption {
    type = lib.types.listOf lib.types.package;
    default = [ ];
  };

  config = {
    nixpkgs.overlays = lib.mkBefore siteOverlays;
    environment.systemPackages = [ pkgs.curl ];
  };
}

{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.fonts;
in
{
  options.fonts = {
    enable = lib.mkEnableOption "fonts for programs that draw text";
    packages = lib.mkOption {
      type = with lib.types; listOf raw;
      default = lib.attrValues pkgs.sets.fonts;
      description = "The fonts to install.";
    };
  };

  config = lib.mkIf cfg.enable {
    etc.fonts = files.packages "fonts" cfg.packages;
  };
}

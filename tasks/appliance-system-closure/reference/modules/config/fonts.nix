{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.fonts;
  pairs = blocks: styles: lib.concatMap (block: map (style: block + style) styles) blocks;
  blocks = lib.concatMap (name: pkgs.facts.languages.${lib.substring 0 2 name}) config.i18n.languages;
in
{
  options.fonts = {
    enable = lib.mkEnableOption "fonts for programs that draw text";
    packages = lib.mkOption {
      type = with lib.types; listOf raw;
      default = pick.cover (font: pairs font.spec.blocks font.spec.styles) pkgs.sets.fonts (
        pairs blocks config.services.kiosk.styles
      );
      description = "The fonts to install.";
    };
  };

  config = lib.mkIf cfg.enable {
    channel.needs = lib.optional (
      lib.intersectLists blocks [
        "arabic"
        "hebrew"
        "thai"
      ] != [ ]
    ) "viewer+shaping";
    etc.fonts = files.packages "fonts" cfg.packages;
  };
}

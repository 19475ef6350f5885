{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.console;
in
{
  options.console = {
    keymap = lib.mkOption {
      type = lib.types.enum pkgs.facts.keymaps;
      default = "us";
      description = "The layout of the keyboard.";
    };
    font = lib.mkOption {
      type = lib.types.raw;
      default = pkgs.console-unifont;
      description = "The font of the text console.";
    };
  };

  config.etc."vconsole.conf" = files.lines "vconsole.conf" [
    files.banner
    "KEYMAP ${cfg.keymap}"
    "KEYMAPS ${files.folder "keymaps" pkgs.sets.keymaps}"
    "FONT ${cfg.font}"
  ];
}

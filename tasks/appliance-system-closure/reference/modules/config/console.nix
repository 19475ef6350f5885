{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  cfg = config.console;
  keymaps = pick.reach (name: map (other: "keymap-${other}") (pick.field "includes" pkgs.${name})) [
    "keymap-${cfg.keymap}"
  ];
  blocks = pkgs.facts.languages.${lib.substring 0 2 config.i18n.locale};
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
      default = pick.least pick.price (
        lib.filter (font: lib.subtractLists font.spec.blocks blocks == [ ]) (
          lib.attrValues pkgs.sets.console-fonts
        )
      );
      description = "The font of the text console.";
    };
  };

  config.etc."vconsole.conf" = files.lines "vconsole.conf" [
    files.banner
    "KEYMAP ${cfg.keymap}"
    "KEYMAPS ${files.packages "keymaps" (pick.named keymaps)}"
    "FONT ${cfg.font}"
  ];
}

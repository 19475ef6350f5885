{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.i18n;
in
{
  options.i18n = {
    locale = lib.mkOption {
      type = lib.types.str;
      default = "en_US";
      description = "The locale for letters and sorting.";
    };
    formats = lib.mkOption {
      type = lib.types.str;
      default = cfg.locale;
      description = "The locale for dates and money.";
    };
    languages = lib.mkOption {
      type = with lib.types; listOf str;
      default = [ cfg.locale ];
      description = "The locales that people can choose messages in.";
    };
  };

  config.etc = {
    "locale.conf" = files.lines "locale.conf" [
      files.banner
      "LANG ${cfg.locale}"
      "FORMATS ${cfg.formats}"
      ([ "LANGUAGES" ] ++ cfg.languages)
    ];
    locales = files.folder "locales" pkgs.sets.locales;
    messages = files.folder "messages" pkgs.sets.translations;
  };
}

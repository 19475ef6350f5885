{
  config,
  files,
  lib,
  pick,
  pkgs,
  site,
  ...
}:
let
  cfg = config.i18n;
  uses =
    category: names:
    map (name: "locale-${name}+${category}") (
      pick.reach (name: lib.toList pkgs."locale-${name}".spec.copies.${category} or [ ]) names
    );
  locales =
    uses "ctype" [ cfg.locale ]
    ++ uses "collate" [ cfg.locale ]
    ++ uses "time" [ cfg.formats ]
    ++ uses "monetary" [ cfg.formats ]
    ++ uses "messages" cfg.languages;
  domains = [ "system" ] ++ lib.attrNames site ++ lib.optional (site ? firewall) "network";
  fallback =
    domain: name: rest:
    let
      part = pkgs."messages-${name}".spec.features.${domain} or null;
    in
    if part == null then
      rest
    else
      [ "messages-${name}+${domain}" ] ++ lib.optionals (!part.complete) rest;
  messages = lib.concatMap (
    domain:
    lib.concatMap (
      name:
      lib.foldr (fallback domain)
        [ ]
        [
          name
          (lib.substring 0 2 name)
          "en"
        ]
    ) cfg.languages
  ) domains;
  folder =
    name: needs: files.packages name (map (need: pkgs.${lib.head (lib.splitString "+" need)}) needs);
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

  config.channel.needs = locales ++ messages;
  config.etc = {
    "locale.conf" = files.lines "locale.conf" [
      files.banner
      "LANG ${cfg.locale}"
      "FORMATS ${cfg.formats}"
      ([ "LANGUAGES" ] ++ cfg.languages)
    ];
    locales = folder "locales" locales;
    messages = folder "messages" messages;
  };
}

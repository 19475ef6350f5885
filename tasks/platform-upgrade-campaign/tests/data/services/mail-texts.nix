{ profiles, ... }:
{
  imports = [ profiles.locales ];

  owner = "messaging";
  locales = {
    translated = [
      "de"
      "de-CH"
      "en"
      "fr"
    ];
  };
}

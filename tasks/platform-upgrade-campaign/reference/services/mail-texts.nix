{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.locales
  ];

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

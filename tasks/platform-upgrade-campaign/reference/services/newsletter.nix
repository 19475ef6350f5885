{ profiles, site, ... }:
{
  imports = [
    ../v4.nix
    profiles.worker
    profiles.locales
  ];

  owner = "messaging";
  jobs.send = {
    command = [
      "newsletter"
      "send"
    ];
    weekday = 4;
    hour = 9;
  };
  env.UNSUBSCRIBE = "https://www.${site.domain}/u/%r";
  locales = {
    translated = [
      "fr"
      "fr-CA"
      "en"
    ];
    borrow.fr-CA = [
      "fr"
      "en"
    ];
  };
}

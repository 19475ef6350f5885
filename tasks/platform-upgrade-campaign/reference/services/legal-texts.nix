{ profiles, site, ... }:
{
  imports = [ profiles.locales ];

  owner = "messaging";
  locales = {
    translated = [
      "de-DE"
      "en-US"
      "fr-FR"
    ];
    default = if site.region == "us" then "en-US" else null;
  };
}

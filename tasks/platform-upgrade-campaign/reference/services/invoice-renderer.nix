{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.locales
  ];

  owner = "payments";
  http.port = plat.port 12;
  http.routes."/render/".maxBody = 8388608;
  volumes.fonts = {
    size = 2;
    backup = false;
  };
  env.PAPER = if site.region == "us" then "letter" else "a4";
  locales = {
    translated = [
      "de"
      "de-AT"
      "en"
      "nl"
    ];
    offered = [
      "de-AT"
      "de-LI"
      "nl-BE"
      "lb"
    ];
    borrow = {
      lb = [
        "de-AT"
        "de"
      ];
      de-LI = [
        "de"
        "de-AT"
      ];
    };
    default = "en";
  };
}

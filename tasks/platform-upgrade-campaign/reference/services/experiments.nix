{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "data";
  files."flags.json".settings = {
    salt = site.name;
    holdout = null;
    defaults = {
      variant = null;
      exposure = 5;
    };
    refresh = plat.minutes 1;
  };
}

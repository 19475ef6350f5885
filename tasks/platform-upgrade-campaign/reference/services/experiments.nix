{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.web ];

  owner = "data";
  files."flags.json".settings = {
    salt = site.name;
    defaults = {
      variant = null;
      exposure = 5;
    };
    refresh = 60;
  };
}

{
  plat,
  profiles,
  site,
  ...
}:
{
  imports = [ profiles.templates ];

  owner = "identity";
  http.port = plat.port 61;
  http.rateLimit = 120 * site.scale;
  env = {
    AUDIO = true;
    STRICT = false;
    LENGTH = 6;
  };
  templates = {
    values = {
      lengths = [
        4
        6
      ];
      hard = false;
    };
    texts.settings = "length @LENGTH@\nlengths @lengths@\nhard @hard@\n";
  };
}

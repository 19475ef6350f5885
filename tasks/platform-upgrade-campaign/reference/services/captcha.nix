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
  http.rateLimit.requests = 2 * site.scale;
  env = {
    AUDIO = 1;
    STRICT = 0;
    LENGTH = 6;
  };
  templates = {
    values = {
      lengths = "4, 6";
      hard = "no";
    };
    texts.settings = "length @LENGTH@\nlengths @lengths@\nhard @hard@\n";
    values.LENGTH = "@LENGTH@";
  };
}

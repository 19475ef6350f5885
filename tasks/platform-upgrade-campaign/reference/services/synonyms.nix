{ site, ... }:
{
  owner = "search";
  files."synonyms.properties" = {
    format = "properties";
    settings = {
      languages = "de,en,fr";
      expand = true;
      region = site.region;
    };
  };
  volumes.state = { };
  run.directory = "/var/lib/synonyms/state";
}

{ site, ... }:
import ../with-v4.nix {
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
}

{ profiles, site, ... }:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  env = rec {
    PRIMARY = "flags.${site.domain}";
    STREAM = "wss://${PRIMARY}/stream";
  };
  health.path = "/live";
  replicas = 2;
}

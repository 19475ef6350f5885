{ profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "infrastructure";
  database.enable = true;
  volumes.state = {
    mode = "0755";
  };
  http.aliases = [ "docs" ];
}

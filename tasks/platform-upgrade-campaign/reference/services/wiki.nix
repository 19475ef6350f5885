{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
    profiles.access
  ];

  owner = "infrastructure";
  database.enable = true;
  volumes.state = {
    mode = 493;
  };
  http.aliases = [ "docs" ];
  access = {
    endpoints = [
      "/page"
      "/page/history"
      "/special"
    ];
    rules = [
      {
        prefix = "/page";
        groups = [
          "*"
        ];
      }
    ];
  };
}

{ profiles, ... }:
{
  imports = [
    profiles.web
    profiles.access
  ];

  owner = "infrastructure";
  database.enable = true;
  volumes.state = {
    mode = "0755";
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
          "staff"
          "*"
        ];
      }
    ];
  };
}
